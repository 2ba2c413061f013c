import type { ReactElement } from "react";
import { Select } from "@/components/forms/fields";
import { LANGUAGES } from "@/lib/common/language";

export function LanguageField({ label }: { label: string }): ReactElement {
  const names = { en: "English", es: "Español" };
  return (
    <Select name="language" label={label}>
      {LANGUAGES.map((lang) => (
        <option key={lang} value={lang} lang={lang}>
          {names[lang]}
        </option>
      ))}
    </Select>
  );
}
