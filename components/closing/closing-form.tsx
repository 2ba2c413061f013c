"use client";

import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { BilingualField } from "@/components/editor/bilingual-field";
import { EditForm } from "@/components/editor/edit-form";
import { History } from "@/components/editor/history";
import { Select } from "@/components/forms/fields";
import { SubmitRow } from "@/components/forms/form";
import { api } from "@/components/ui/api";
import { useCommon } from "@/components/ui/common";
import {
  closingFormIn,
  type ClosingValues,
  OUTCOMES,
  THE_CLOSING,
} from "@/lib/features/campaign/closing/schema";
import { pathTo } from "@/lib/i18n/routes";

interface Props {
  stored: ClosingValues | null;
  closed: boolean;
  /** The preview. */
  children: ReactNode;
}

/** Closes the campaign or, once that is done, changes its words. */
export function ClosingForm({ stored, closed, children }: Props): ReactElement {
  const t = useTranslations("closing.form");
  const { lang } = useCommon();
  const values = stored ?? { outcome: "" as ClosingValues["outcome"], text: { en: "", es: "" } };
  return (
    <EditForm
      schema={() => closingFormIn(lang)}
      values={{ ...values, base: { ...values } }}
      draft="closing"
      onSubmit={async (closing) => {
        await api("POST", closed ? "/api/admin/campaign/words" : "/api/admin/campaign/close", closing);
        location.replace(pathTo("adminPetition", lang));
      }}
    >
      <Select name="outcome" label={t("outcome")} choices={OUTCOMES.map((each) => [each, t(each)])}>
        {!stored && <option value="">{t("choose")}</option>}
      </Select>
      <BilingualField name="text" label={t("text")} hint={t("textHint")} kind="prose" short />
      {children}
      <SubmitRow label={t(closed ? "save" : "close")} />
      <History kind="closing" id={THE_CLOSING} onRestored={() => location.reload()} />
    </EditForm>
  );
}
