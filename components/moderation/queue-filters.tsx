"use client";

import { useFormatter, useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { LANGUAGES } from "@/lib/common/language";
import {
  POST_KINDS,
  type Queue,
  type QueueFilter,
  SEARCH_LIMIT,
  VIEWS,
} from "@/lib/features/moderation/schema";
import { addressOf } from "./address";

export const SEARCH_FIELD = "queue-search";

export function QueueFilters({
  filter,
  counts,
}: Pick<Queue, "counts"> & { filter: QueueFilter }): ReactElement {
  const t = useTranslations("desk");
  const format = useFormatter();
  return (
    <>
      <form role="search" className="grid grid-cols-[1fr_auto] gap-2 sm:grid-cols-[1fr_1fr_auto]">
        <input type="hidden" name="view" value={filter.view} />
        <input
          id={SEARCH_FIELD}
          type="search"
          name="search"
          defaultValue={filter.search}
          maxLength={SEARCH_LIMIT}
          aria-label={t("search.label")}
          placeholder={t("search.label")}
          className="input col-span-full"
        />
        <select
          name="kind"
          defaultValue={filter.kind}
          aria-label={t("search.kind")}
          className="input max-sm:col-span-full"
        >
          <option value="">{t("search.everything")}</option>
          {POST_KINDS.map((kind) => (
            <option key={kind} value={kind}>
              {t(`kinds.${kind}`)}
            </option>
          ))}
        </select>
        <select
          name="language"
          defaultValue={filter.language}
          aria-label={t("search.language")}
          className="input"
        >
          <option value="">{t("search.both")}</option>
          {LANGUAGES.map((language) => (
            <option key={language} value={language}>
              {t(`search.${language}`)}
            </option>
          ))}
        </select>
        <Button type="submit" look="secondary">
          {t("search.button")}
        </Button>
      </form>
      <nav aria-label={t("views.label")} className="mt-5 flex border-b border-ink">
        {VIEWS.map((view) => (
          <a
            key={view}
            href={addressOf({ ...filter, view })}
            aria-current={view === filter.view ? "page" : undefined}
            className="flex flex-auto flex-col items-center border-b-4 border-transparent py-2 text-[0.8125rem] text-ink-soft hover:text-ink aria-[current]:border-gold aria-[current]:font-semibold aria-[current]:text-ink sm:text-base"
          >
            <span className="font-serif text-2xl leading-tight">{format.number(counts[view])}</span>{" "}
            {t(`views.${view}`)}
          </a>
        ))}
      </nav>
    </>
  );
}
