/** "[25/12/26, 9:41 p. m.] Ana: " and its kin, which WhatsApp puts before each copied message. */
const CHAT_PREFIX =
  /^(?:\[(?=[^\]\n]*\d[:.]\d\d)(?=[^\]\n]*\d[/.-]\d)[^\]\n]{8,32}\] |\d+\/\d+\/\d+,? \d+:\d\d[^\n-]{0,8} - )[^:\n]{1,40}: /gm;

/** Drops what word processors and chat apps add unseen, and makes their bullets into a list. */
export function tidy(text: string): string {
  return text
    .replace(/\r\n?|[\v\u2028\u2029]/g, "\n")
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g, "")
    .replace(/[^\S\n]+/g, " ")
    .replace(/^ ?[•·▪◦\uf0b7] ?/gm, "- ")
    .replace(/ ?\n ?/g, "\n")
    .replace(/\n{3,}/g, "\n\n");
}

/** Plain text as Markdown. WhatsApp's *bold* would otherwise come out in italics. */
export function fromPlainText(text: string): string {
  return tidy(text)
    .replace(CHAT_PREFIX, "")
    .replace(/(^|[\s(¡¿“"])\*([^\s*](?:[^*\n]*[^\s*])?)\*(?=$|[\s.,;:!?)”"])/g, "$1**$2**")
    .replace(/(^|\s)~([^\s~](?:[^~\n]*[^\s~])?)~(?=$|[\s.,;:!?])/g, "$1~~$2~~");
}
