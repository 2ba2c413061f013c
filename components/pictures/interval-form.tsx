import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { TextField } from "@/components/forms/fields";
import { Form, SubmitButton } from "@/components/forms/form";
import { Alert } from "@/components/ui/alert";
import { api } from "@/components/ui/api";
import { Actions } from "@/components/ui/page";
import { slideIntervalForm } from "@/lib/features/pictures/schema";

export function IntervalForm({ interval }: { interval: number }): ReactElement {
  const t = useTranslations("photos.interval");
  const [saved, setSaved] = useState(false);
  return (
    <div className="max-w-sm border-t border-rule pt-8">
      <Form
        schema={() => slideIntervalForm}
        values={{ interval: String(interval / 1000) }}
        onSubmit={async (values) => {
          await api("/api/admin/post_slide_show_interval", values);
          setSaved(true);
        }}
      >
        <TextField
          name="interval"
          label={t("label")}
          hint={t("hint")}
          inputMode="decimal"
          onInput={() => setSaved(false)}
        />
        <Actions>
          <SubmitButton>{t("save")}</SubmitButton>
        </Actions>
        {saved && <Alert tone="success">{t("saved")}</Alert>}
      </Form>
    </div>
  );
}
