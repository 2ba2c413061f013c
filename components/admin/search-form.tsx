import { useTranslations } from "next-intl";
import type { ComponentProps, ReactElement } from "react";
import { Button } from "@/components/ui/button";

const LABEL_CLASS = "flex min-w-0 grow basis-40 flex-col gap-1.5 font-semibold *:font-normal";

interface Props extends ComponentProps<"form"> {
  label: string;
  search?: string;
  limit: number;
}

/** Puts `search` into the page's address, along with the filters among its children. */
export function SearchForm({ label, search, limit, children, ...form }: Props): ReactElement {
  const t = useTranslations("admin");
  return (
    <form role="search" className="flex flex-wrap items-end gap-3" {...form}>
      <label className={`${LABEL_CLASS} min-w-full`}>
        {label}
        <input type="search" name="search" defaultValue={search} maxLength={limit} className="input" />
      </label>
      {children}
      <Button type="submit" look="secondary">
        {t("search")}
      </Button>
    </form>
  );
}

interface FilterProps {
  name: string;
  label: string;
  chosen?: string;
  /** Each value with its words. */
  choices: string[][];
}

export function SearchFilter({ name, label, chosen, choices }: FilterProps): ReactElement {
  return (
    <label className={LABEL_CLASS}>
      {label}
      <select name={name} defaultValue={chosen} className="input">
        {choices.map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}
