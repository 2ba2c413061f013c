"use client";

import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { useWatch } from "react-hook-form";
import { TextField } from "@/components/forms/fields";
import { Form, SubmitButton } from "@/components/forms/form";
import { Alert, takeFocus } from "@/components/ui/alert";
import { api } from "@/components/ui/api";
import { Actions } from "@/components/ui/page";
import { Video } from "@/components/ui/video";
import { homeVideoForm } from "@/lib/features/site/schema";

export function VideoForm({ current }: { current: string }): ReactElement {
  const t = useTranslations("settings");
  const [changedTo, setChangedTo] = useState<string>();
  const saved = changedTo ?? current;
  return (
    <Form
      schema={() => homeVideoForm}
      values={{ value: current }}
      onSubmit={async ({ value }) => {
        await api("/api/admin/post_setting", { setting: "HOMEPAGE_YOUTUBE", value });
        setChangedTo(value);
      }}
    >
      <TextField name="value" label={t("video")} hint={t("videoHint")} type="url" />
      <Confirmation saved={saved} changed={changedTo !== undefined} />
      <Video key={saved} url={saved} title={t("video")} />
    </Form>
  );
}

function Confirmation({ saved, changed }: { saved: string; changed: boolean }): ReactElement {
  const t = useTranslations("settings");
  const unchanged = useWatch<{ value: string }, "value">({ name: "value" }).trim() === saved;
  return (
    <>
      <Actions>
        <SubmitButton disabled={unchanged}>{t("confirm")}</SubmitButton>
      </Actions>
      {changed && unchanged && <Alert ref={takeFocus} tone="success" heading={t("changed")} />}
    </>
  );
}
