"use client";

import { NextIntlClientProvider } from "next-intl";
import { type ComponentType, type ReactElement, type ReactNode, use } from "react";
import { LOCALES } from "@/lib/common/language";
import { loadMessages } from "@/lib/i18n/load-messages";
import { useCommon } from "./common";

/**
 * Lets its children call `useTranslations`. It loads next-intl and the whole catalog, so it belongs only in
 * admin pages and in code that loads on demand. What a public page loads first takes `words` as a prop.
 */
export function Translated({ children }: { children: ReactNode }): ReactElement {
  const { lang, timeZone } = useCommon();
  return (
    <NextIntlClientProvider locale={LOCALES[lang]} timeZone={timeZone} messages={use(loadMessages(lang))}>
      {children}
    </NextIntlClientProvider>
  );
}

/** Wraps the default export of a module that a public page loads on demand. */
export function translated<Props extends object>(Component: ComponentType<Props>): ComponentType<Props> {
  return function WithTranslations(props) {
    return (
      <Translated>
        <Component {...props} />
      </Translated>
    );
  };
}
