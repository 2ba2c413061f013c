"use client";

import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { ActionButton } from "@/components/admin/action-button";
import { Rows } from "@/components/admin/rows";
import { useCommon } from "@/components/ui/common";
import { Actions } from "@/components/ui/page";
import { Tick } from "@/components/ui/tick";
import { formatDateTime } from "@/lib/common/dates";
import type { ListAddress, SignatureList } from "@/lib/features/campaign/petition/schema";

const ENDPOINT = "/api/admin/petition/void";

interface Props {
  list: SignatureList;
  address: ListAddress;
  mayErase: boolean;
}

export function SignatureRows({ list, address: { view, search }, mayErase }: Props): ReactElement {
  const t = useTranslations("petition.admin");
  const origins = useTranslations("petition.origins");
  const { lang, timeZone } = useCommon();
  const [ticked, setTicked] = useState<string[]>([]);
  const { signatures, total, upTo } = list;
  const chosen = ticked.filter((id) => signatures.some((signature) => signature.id === id));
  const erasable =
    mayErase && chosen.length > 0 && signatures.every(({ id, email }) => !email || !chosen.includes(id));
  const voided = view === "counted";
  return (
    // One box, so that the button that sticks to the screen never rises over the search.
    <div className="space-y-2">
      <p role="status" className="font-semibold">
        {t(`${view}.total`, { count: total })}
      </p>
      <Rows>
        {signatures.map(
          ({ id, name, city, zip, email, showName, unproven, origin, source, createdAt, late }) => (
            <li key={id}>
              <Tick
                tall
                className="py-2 leading-snug"
                checked={chosen.includes(id)}
                onTick={(on) => setTicked(on ? [...chosen, id] : chosen.filter((each) => each !== id))}
              >
                <span className="min-w-0 text-[0.9375rem] text-ink-soft">
                  <span className="block font-serif text-xl font-medium text-ink">
                    <bdi>{name}</bdi>
                  </span>
                  <bdi>{`${city} ${zip}`}</bdi>
                  {(city || zip) && email && " · "}
                  {email}
                  <span className="block" suppressHydrationWarning>
                    {formatDateTime(createdAt, lang, timeZone)}
                    {origin !== "online" && ` · ${source || origins(origin)}`}
                    {showName && ` · ${t("public")}`}
                    {unproven && ` · ${t("unproven")}`}
                  </span>
                  {late && <span className="block font-semibold text-ink">{t("late")}</span>}
                </span>
              </Tick>
            </li>
          ),
        )}
      </Rows>
      {(chosen.length > 0 || (search && total > 0)) && (
        <Actions className="sticky bottom-(--tabs) bg-paper py-2">
          <ActionButton
            look={voided ? "danger" : "primary"}
            endpoint={ENDPOINT}
            body={{ voided, signatures: chosen.length > 0 ? chosen : { search, upTo } }}
            confirm={chosen.length > 0 ? undefined : t(`${view}.confirmAll`, { count: total })}
          >
            {chosen.length > 0
              ? t(`${view}.chosen`, { count: chosen.length })
              : t(`${view}.all`, { count: total })}
          </ActionButton>
          {erasable && (
            <ActionButton
              look="danger"
              endpoint="/api/admin/petition/erase"
              body={{ signatures: chosen }}
              confirm={t("eraseQuestion", { count: chosen.length })}
            >
              {t("erase")}
            </ActionButton>
          )}
        </Actions>
      )}
    </div>
  );
}
