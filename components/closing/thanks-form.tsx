"use client";

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { BilingualField } from "@/components/editor/bilingual-field";
import { OneLanguage } from "@/components/editor/one-language";
import { Form, SubmitRow } from "@/components/forms/form";
import { explainDeclined, useMailQuestion } from "@/components/mailings/question";
import { api } from "@/components/ui/api";
import { useCommon } from "@/components/ui/common";
import { EVERYONE, mailingFormIn, type MailingWords } from "@/lib/features/audience/mailings/schema";
import { pathTo } from "@/lib/i18n/routes";

export function ThanksForm({ draft }: { draft: MailingWords }): ReactElement {
  const t = useTranslations("updates");
  const [{ lang }, ask] = [useCommon(), useMailQuestion()];
  return (
    <Form
      schema={() => mailingFormIn(lang)}
      values={{ ...draft, group: EVERYONE }}
      draft="thanks"
      explain={explainDeclined}
      onSubmit={async ({ subject, body }) => {
        await ask(EVERYONE);
        const { id, repeated } = await api("POST", "/api/admin/campaign/thanks", { subject, body });
        location.replace(pathTo("adminMailing", lang, { id }) + (repeated ? "?repeated" : ""));
      }}
    >
      <OneLanguage texts={["subject", "body"]}>
        <BilingualField name="subject" label={t("compose.subject")} />
        <BilingualField name="body" label={t("compose.words")} kind="prose" short />
      </OneLanguage>
      <SubmitRow label={t("mailing.heading")} />
    </Form>
  );
}
