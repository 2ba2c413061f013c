import type { ReactElement } from "react";
import { NEW_TAB } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import { type Lang, localize } from "@/lib/common/language";
import type { Official } from "@/lib/features/officials/schema";
import type { Messages } from "@/lib/i18n/translator";
import { type Letter, mailLink, phoneLink } from "./links";

interface Props {
  officials: Official[];
  letter: Letter;
  lang: Lang;
  words: Messages["officials"]["list"];
}

const LINK = "target link py-2 font-medium";

export function OfficialList({ officials, letter, lang, words }: Props): ReactElement {
  return (
    <ul className="divide-y divide-rule">
      {officials.map(({ id, name, office, email, phone, formUrl }) => {
        const shown = localize(lang, office);
        return (
          <li key={id} className="pt-5 pb-3">
            <h3 className="font-serif text-2xl leading-tight font-medium">{name}</h3>
            <p lang={shown.lang} className="text-ink-soft">
              {shown.text}
            </p>
            <div className="flex flex-wrap gap-x-6">
              {email && (
                <a href={mailLink(email, letter).href} className={LINK}>
                  {`${words.write} ${email}`}
                </a>
              )}
              {phone && (
                <a href={phoneLink(phone)} className={LINK}>
                  {`${words.call} ${phone}`}
                </a>
              )}
              {formUrl && (
                <a href={formUrl} {...NEW_TAB} aria-label={`${words.form}: ${name}`} className={LINK}>
                  {words.form}
                  <Icon name="outside" className="size-4" />
                </a>
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
