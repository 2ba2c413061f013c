import type { ReactElement } from "react";
import { ActionButton } from "@/components/admin/action-button";
import { Icon } from "@/components/ui/icon";
import { type Lang, localize } from "@/lib/common/language";
import type { Official } from "@/lib/features/officials/schema";
import { translator } from "@/lib/i18n/messages";
import { OfficialButton } from "./official-button";

export function ManagedList({ lang, officials }: { lang: Lang; officials: Official[] }): ReactElement {
  const t = translator(lang);
  if (officials.length === 0)
    return <p className="py-8 font-serif text-xl text-ink-soft">{t("officials.admin.empty")}</p>;
  const ends = { up: officials[0], down: officials.at(-1) };
  return (
    <ul className="mt-6 mb-10 divide-y divide-rule border-t border-rule">
      {officials.map((official) => {
        const { id, name, office, email, phone, formUrl } = official;
        return (
          <li key={id} className="py-5">
            <h2 className="font-serif text-2xl font-medium">{name}</h2>
            <p>{localize(lang, office).text}</p>
            <p className="text-[0.9375rem] whitespace-pre-line text-ink-soft">
              {[email, phone, formUrl].filter(Boolean).join("\n")}
            </p>
            <div role="group" aria-label={name} className="mt-3 flex flex-wrap gap-2 *:px-3!">
              <OfficialButton official={official} />
              {(["up", "down"] as const).map((direction) => (
                <ActionButton
                  key={direction}
                  endpoint="/api/admin/officials/move"
                  body={{ id, direction }}
                  disabled={official === ends[direction]}
                  aria-label={t(`officials.admin.${direction}`)}
                >
                  <Icon name="down" className={direction === "up" ? "size-5 rotate-180" : "size-5"} />
                </ActionButton>
              ))}
              <ActionButton
                look="danger"
                endpoint="/api/admin/officials/delete"
                body={{ id }}
                confirm={t("officials.admin.confirmDelete", { name })}
              >
                {t("officials.admin.delete")}
              </ActionButton>
            </div>
          </li>
        );
      })}
    </ul>
  );
}
