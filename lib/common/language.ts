export const LANGUAGES = ["en", "es"] as const;
export type Lang = (typeof LANGUAGES)[number];

export const LANGUAGE_COOKIE = "language";
export const LANGUAGE_COOKIE_SECONDS = 31_536_000;
/** Our own pages name their language to the API with this header, since it may differ from the cookie's. */
export const LANGUAGE_HEADER = "x-language";

export const LOCALES: Record<Lang, string> = { en: "en-US", es: "es-US" };

export type Bilingual<T = string> = Record<Lang, T>;

/** Words together with the language that they turned out to be in, for the `lang` attribute. */
export interface Localized {
  text: string;
  lang: Lang;
}

export function isLang(value: unknown): value is Lang {
  return value === "en" || value === "es";
}

export function otherLang(lang: Lang): Lang {
  return lang === "en" ? "es" : "en";
}

/** The text in the wanted language, or in the other one while that is all there is. */
export function localize(lang: Lang, texts: Bilingual): Localized {
  const other = otherLang(lang);
  return texts[lang] || !texts[other] ? { text: texts[lang], lang } : { text: texts[other], lang: other };
}

/** The cookie's language, else the heaviest of ours in Accept-Language, else English. */
export function chooseLang(cookie: string | undefined, acceptLanguage: string | null): Lang {
  if (isLang(cookie)) return cookie;
  let best: { lang: Lang; weight: number } = { lang: "en", weight: 0 };
  for (const entry of (acceptLanguage ?? "").toLowerCase().split(",")) {
    const lang = /^\s*([a-z]+)/.exec(entry)?.[1];
    const weight = Number(/;\s*q\s*=([^;]*)/.exec(entry)?.[1] ?? 1);
    if (isLang(lang) && weight > best.weight) best = { lang, weight };
  }
  return best.lang;
}
