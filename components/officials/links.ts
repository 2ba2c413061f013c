export interface Letter {
  subject: string;
  body: string;
}

/** Some mail programs ignore a longer link, or cut it off. */
const LONGEST_LINK = 2000;

function encode(text: string): string {
  // Half of an emoji would make the encoder throw.
  return encodeURIComponent(text.replace(/\p{Surrogate}/gu, "\ufffd"));
}

/** A link as RFC 6068 has it. A letter that does not fit is left out whole, rather than cut. */
export function mailLink(to: string, { subject, body }: Letter): { href: string; fits: boolean } {
  const head = `mailto:${encode(to).replace("%40", "@")}?subject=${encode(subject.replace(/[\r\n]+/g, " "))}`;
  const whole = `${head}&body=${encode(body.replace(/\r\n?|\n/g, "\r\n"))}`;
  const fits = whole.length <= LONGEST_LINK;
  return { href: fits ? whole : head, fits };
}
