"use client";

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { type ListAddress, SEARCH_LIMIT, VIEWS } from "@/lib/features/petition/schema";

export function SignatureSearch({ address }: { address: ListAddress }): ReactElement {
  const t = useTranslations("petition.admin");
  return (
    <form
      id="list"
      action="#list"
      role="search"
      className="grid grid-cols-[1fr_auto] gap-2 sm:grid-cols-[1fr_auto_auto]"
    >
      <input
        type="search"
        name="search"
        defaultValue={address.search}
        maxLength={SEARCH_LIMIT}
        aria-label={t("search")}
        placeholder={t("search")}
        className="input max-sm:col-span-full"
      />
      <select name="view" defaultValue={address.view} aria-label={t("view")} className="input">
        {VIEWS.map((view) => (
          <option key={view} value={view}>
            {t(`${view}.name`)}
          </option>
        ))}
      </select>
      <Button type="submit">{t("find")}</Button>
    </form>
  );
}
