import type { ReactElement } from "react";
import { useCommon } from "@/components/ui/common";
import { Icon } from "@/components/ui/icon";
import { pathTo } from "@/lib/i18n/routes";

export function SearchLink({ label }: { label: string }): ReactElement {
  return (
    <a
      href={pathTo("search", useCommon().lang)}
      aria-label={label}
      className="target shrink-0 justify-center"
    >
      <Icon name="search" />
    </a>
  );
}
