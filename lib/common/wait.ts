/** "214 days without an answer". A public page has no catalog in the browser, so it is handed the three forms. */
export function wordWait(days: number, words: Record<"zero" | "one" | "other", string>): string {
  return days < 1 ? words.zero : days === 1 ? words.one : words.other.replace("{days}", String(days));
}
