"use client";

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { usePost } from "@/components/admin/use-post";
import { Checkbox, Select, TextField } from "@/components/forms/fields";
import { Form, SubmitRow } from "@/components/forms/form";
import { multipart } from "@/components/forms/multipart";
import { api } from "@/components/ui/api";
import { Button } from "@/components/ui/button";
import { useCommon } from "@/components/ui/common";
import { Failure } from "@/components/ui/failure";
import { LANGUAGES } from "@/lib/common/language";
import { followForm, importForm } from "@/lib/features/campaign/calendar/importing/schema";
import { useImport } from "./use-import";

function LanguageChoice(): ReactElement {
  const t = useTranslations("calendar.import");
  return <Select name="lang" label={t("lang")} choices={LANGUAGES.map((lang) => [lang, t(lang)])} />;
}

export function ImportForm(): ReactElement {
  const t = useTranslations("calendar.import");
  const { begin, outcome } = useImport();
  return (
    <>
      <Form
        schema={() => importForm}
        values={{ lang: useCommon().lang }}
        onSubmit={(form) =>
          begin((step) => api("POST", "/api/admin/import_events", multipart({ ...form, ...step })))
        }
      >
        <TextField name="file" type="file" accept=".ics,text/calendar" label={t("file")} />
        <LanguageChoice />
        <SubmitRow label={t("send")} />
      </Form>
      {outcome}
    </>
  );
}

/** It keeps no draft, since the address is a secret. */
export function FollowForm(): ReactElement {
  const t = useTranslations("calendar");
  const { begin, outcome } = useImport();
  return (
    <>
      <Form
        schema={() => followForm}
        values={{ address: "", lang: useCommon().lang, publishesNew: false }}
        onSubmit={(form) => begin((step) => api("POST", "/api/admin/calendars/follow", { ...form, ...step }))}
      >
        <p>{t("follow.text")}</p>
        <TextField
          name="address"
          inputMode="url"
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          label={t("follow.address")}
          hint={t("follow.addressHint")}
        />
        <LanguageChoice />
        <Checkbox name="publishesNew" label={t("follow.publishesNew")} hint={t("follow.publishesNewHint")} />
        <SubmitRow label={t("import.send")} />
      </Form>
      {outcome}
    </>
  );
}

export function ReviewButton({ id }: { id: string }): ReactElement {
  const t = useTranslations("calendar.follow");
  const { begin, outcome } = useImport();
  const { busy, failure, run } = usePost();
  const review = (): void =>
    run(() => begin((step) => api("POST", "/api/admin/calendars/review", { id, ...step })));

  return (
    <>
      <Button aria-disabled={busy || undefined} onClick={review}>
        {t(busy ? "reading" : "review")}
      </Button>
      <div className="order-last w-full empty:hidden">
        {failure && <Failure error={failure.error} />}
        {outcome}
      </div>
    </>
  );
}
