import type { ShownDocument } from "@/lib/common/embeds";
import type { Localized } from "@/lib/common/language";
import { pictureSrcSet, pictureUrl, type ShownPicture, sizedName } from "@/lib/common/pictures";
import { element, escapeHtml } from "./setting";

/** In CSS pixels. The height keeps an upright photo within a screen. */
const ROOM = { page: 608, mail: 560, height: 560 };
// Many mail programs know no <figure>.
const MAIL = { figure: "margin:24px 0", caption: "margin-top:6px;color:#4b556b;font-size:15px" };

/** What was typed with a picture: `![description](address "caption")`. */
export interface Typed {
  description: string;
  caption: string;
}

function words(name: string, { text, lang }: Localized): string {
  return text && element(name, { lang }, escapeHtml(text));
}

function shownWidth({ width, height }: ShownPicture, room: number): number {
  return Math.max(1, Math.min(width, room, Math.round((ROOM.height * width) / height)));
}

export function imageHtml(picture: ShownPicture, description: string, origin?: string): string {
  const alt = description ? { alt: description } : { alt: picture.alt.text, lang: picture.alt.lang };
  const width = shownWidth(picture, origin ? ROOM.mail : ROOM.page);
  if (origin) {
    const src = origin + pictureUrl(sizedName(picture.name, Math.min(800, picture.width)));
    return element("img", { src, ...alt, width, style: "max-width:100%;height:auto" });
  }
  return element("img", {
    src: pictureUrl(picture.name),
    srcset: pictureSrcSet(picture),
    sizes: `(min-width: ${width + 40}px) ${width}px, calc(100vw - 40px)`,
    width: picture.width,
    height: picture.height,
    ...alt,
    loading: "lazy",
    style: `max-width:min(100%,${width}px)`,
  });
}

export function pictureFigure(picture: ShownPicture, typed: Typed, origin?: string): string {
  const image = imageHtml(picture, typed.description, origin);
  const caption = [
    escapeHtml(typed.caption) || words("span", picture.caption),
    words("small", picture.credit),
  ]
    .filter(Boolean)
    .join(" <br>");
  if (origin)
    return element(
      "div",
      { style: MAIL.figure },
      image + (caption && element("div", { style: MAIL.caption }, caption)),
    );
  // A tall, thin picture must leave its caption room.
  const style = `max-width:${Math.max(280, shownWidth(picture, ROOM.page))}px`;
  return element("figure", { style }, image + (caption && element("figcaption", {}, caption)));
}

export function documentLink({ url, title }: ShownDocument, origin = ""): string {
  return element("a", { href: origin + url, lang: title.lang }, escapeHtml(title.text));
}

function transcriptHtml({ transcript: { text, lang } }: ShownDocument): string {
  const paragraphs = text
    .split(/\n\s*\n/)
    .map((lines) => `<p>${escapeHtml(lines).replaceAll("\n", "<br>")}</p>`);
  return element("div", { lang }, paragraphs.join(""));
}

/** A document's figure over a caption, if one was typed. */
export function captioned(figure: string, { caption }: Typed, origin?: string): string {
  if (!caption) return figure;
  if (origin) return figure + element("p", { style: MAIL.caption }, escapeHtml(caption));
  return element("figure", {}, figure + element("figcaption", {}, escapeHtml(caption)));
}

/** A PDF as a card, or a recording as a player with its transcript. */
export function documentFigure(document: ShownDocument, origin?: string): string {
  const { kind, url, title, lang, transcript } = document;
  const facts = words("small", {
    lang,
    text: [document.origin, document.extent].filter(Boolean).join(" · "),
  });
  const label = { lang, text: document.transcriptLabel };
  if (origin) {
    const spoken = transcript.text && words("b", label) + transcriptHtml(document);
    return `<p>${documentLink(document, origin)}<br>${facts}</p>${spoken && element("blockquote", {}, spoken)}`;
  }
  if (kind === "pdf") return element("p", { class: "source" }, `${documentLink(document)} ${facts}`);
  // A page that nobody listens to fetches no sound.
  const player = element("audio", { controls: "", preload: "none", src: url, "aria-label": title.text }, "");
  const spoken =
    transcript.text && element("details", {}, words("summary", label) + transcriptHtml(document));
  const caption = element("figcaption", {}, `${words("span", title)} ${facts}`);
  return element("figure", { class: "source" }, caption + player + spoken);
}
