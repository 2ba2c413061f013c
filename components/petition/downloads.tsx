import type { ReactElement } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Actions } from "@/components/ui/page";
import { type Lang, otherLang } from "@/lib/common/language";
import { messages } from "@/lib/i18n/messages";

export function Downloads({ lang, allowed }: { lang: Lang; allowed: boolean }): ReactElement {
  const words = messages[lang].petition.downloads;
  return (
    <section className="mt-10">
      <h2 className="heading mb-2">{words.heading}</h2>
      <p className="text-ink-soft">{allowed ? words.intro : words.ownerOnly}</p>
      {allowed && (
        <Actions className="mt-4">
          {[lang, otherLang(lang)].map((each) => (
            <ButtonLink key={each} look="secondary" href={`/api/admin/export/petition.pdf?lang=${each}`}>
              {words.pdf[each]}
            </ButtonLink>
          ))}
          <ButtonLink look="secondary" href={`/api/admin/export/signatures.csv?lang=${lang}`}>
            {words.csv}
          </ButtonLink>
        </Actions>
      )}
    </section>
  );
}
