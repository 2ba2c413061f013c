export const UPDATES = "/api/admin/updates";

export const statement = (changes: object = {}) => ({
  day: "2025-03-04",
  title: { en: "A year of questions", es: "Un año de preguntas" },
  body: { en: "We are **still** waiting.", es: "Seguimos **esperando**." },
  published: true,
  version: 0,
  ...changes,
});

/** The key of the last link in a mail. */
export const keyIn = (text: string) => [...text.matchAll(/key=(\w+)/g)].at(-1)?.[1] ?? "";
