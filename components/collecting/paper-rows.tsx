import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { SubmitRow } from "@/components/forms/form";
import { Dropdown } from "@/components/ui/dropdown";
import { type CollectForm, versionOf } from "@/lib/features/campaign/collecting/schema";
import { calendarDay } from "@/lib/i18n/fields";
import { SignerForm } from "./signer-form";

interface Props {
  /** The current one first. */
  wordings: string[];
  /** The campaign has closed, so it matters when a sheet was signed. */
  dated: boolean;
  onSign: (form: CollectForm, wording: string, signedOn?: string) => Promise<void>;
}

/** The sheet's columns in their order. Enter keeps a row and begins the next. */
export function PaperRows({ wordings, dated, onSign }: Props): ReactElement {
  const t = useTranslations("collecting.paper");
  const [wording, setWording] = useState(wordings[0] ?? "");
  const [day, setDay] = useState("");
  const signedOn = calendarDay().safeParse(day).data;
  const [typed, setTyped] = useState({ count: 0, name: "" });
  return (
    <div className="max-w-2xl space-y-5">
      <h1 className="heading">{t("heading")}</h1>
      <p>{t("text")}</p>
      {wordings.length > 1 && (
        <Dropdown
          label={t("version")}
          choices={wordings.map((id) => [id, versionOf(id)])}
          value={wording}
          onChoose={setWording}
        />
      )}
      {dated && (
        <label className="block">
          <span className="block font-semibold">{t("day")}</span>
          <span className="mb-1.5 block text-[0.9375rem] text-ink-soft">{t("dayHint")}</span>
          <input type="date" value={day} onChange={({ target }) => setDay(target.value)} className="input" />
        </label>
      )}
      <p role="status" className="font-semibold text-success empty:hidden">
        {typed.count > 0 && t("typed", typed)}
      </p>
      <SignerForm
        key={typed.count}
        focused={!dated || typed.count > 0}
        onSign={async (form) => {
          await onSign(form, wording, signedOn);
          setTyped({ count: typed.count + 1, name: `${form.firstName} ${form.lastName}` });
        }}
      >
        <SubmitRow label={t("add")} />
      </SignerForm>
    </div>
  );
}
