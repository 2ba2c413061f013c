"use client";

import { createContext, type ReactElement, type ReactNode, use } from "react";
import type { Lang } from "@/lib/common/language";
import type { Messages } from "@/lib/i18n/translator";

interface Common {
  lang: Lang;
  timeZone: string;
  words: Messages["common"];
}

const Context = createContext<Common | null>(null);

/** What every control needs, small enough to send with each page. */
export function CommonProvider({ children, ...common }: Common & { children: ReactNode }): ReactElement {
  return <Context value={common}>{children}</Context>;
}

export function useCommon(): Common {
  const common = use(Context);
  if (!common) throw new Error("useCommon needs the root layout's CommonProvider");
  return common;
}
