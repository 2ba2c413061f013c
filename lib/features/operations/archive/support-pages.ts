import type { CheerioAPI } from "cheerio";
import { dayIn, formatDay } from "@/lib/common/dates";
import { element, escapeHtml } from "@/lib/common/markdown/setting";
import { typedLines } from "@/lib/common/typed-lines";
import type { ShownPost } from "@/lib/features/community/moderation/queries";
import type { Site } from "@/lib/features/content/site/schema";
import type { ArchiveFile } from "./file-names";
import { listApproved } from "./queries";
import { signpost } from "./signposts";
import { pageOf } from "./targets";

// The site's page is read once and filled from the database, since a render for every 20 messages is too slow.
// Tailwind does not read this folder, so these are all classes that the site's components use too.

const PLACE = "<!--messages-->";
const STYLE = "li:target{background:#f1eadb;box-shadow:-1rem 0 #f1eadb,1rem 0 #f1eadb}";

const nameOf = (number: number): string => (number === 1 ? "index.html" : `page-${number}.html`);
const anchorOf = ({ id }: ShownPost): string => `message-${id}`;

/** Takes the newest messages out of the site's support page, and marks their place. */
export function clearMessages($: CheerioAPI): void {
  $("#messages").nextAll().remove();
  $("#messages").after(PLACE);
  $("head").append($("<style>").text(STYLE));
}

function item(post: ShownPost, { lang, words, settings }: Site): string {
  const author = post.anonymous ? words.support.list.anonymous : `${post.firstName} ${post.lastName}`;
  const day = dayIn(settings.TIME_ZONE, post.createdAt);
  return [
    `<li id="${escapeHtml(anchorOf(post))}" class="py-7">`,
    `<blockquote lang="${post.language}" dir="auto" class="overflow-clip font-serif text-xl leading-normal whitespace-pre-line">`,
    `${escapeHtml(typedLines(post.message))}</blockquote>`,
    '<p class="mt-3 flex flex-wrap items-center gap-x-3 text-sm">',
    `<bdi class="min-w-0 font-semibold">${escapeHtml(author)}</bdi>`,
    `<a href="#${escapeHtml(anchorOf(post))}" class="target -my-3 text-ink-soft hover:underline">`,
    `<time datetime="${day}">${formatDay(day, lang)}</time></a></p></li>`,
  ].join("");
}

function list(posts: ShownPost[], number: number, more: boolean, site: Site): string {
  const { older, newest } = site.words.support.list;
  const link = (to: number, words: string): string =>
    element("a", { href: `${nameOf(to)}#messages`, class: "target link font-semibold" }, escapeHtml(words));
  return [
    element("ul", { class: "divide-y divide-rule" }, posts.map((post) => item(post, site)).join("")),
    element(
      "p",
      { class: "mt-6 flex flex-wrap gap-x-8" },
      (more ? link(number + 1, older) : "") + (number > 1 ? link(1, newest) : ""),
    ),
  ].join("");
}

/** Every approved message, on pages that lie side by side and so share the relative links of `html`. */
export async function* supportPages(html: string, site: Site): AsyncGenerator<ArchiveFile> {
  const [top, bottom] = html.split(PLACE);
  const first = pageOf(site, "support").file;
  let before: number | undefined;
  for (let number = 1; number === 1 || before !== undefined; number++) {
    const { rows, last } = await listApproved(before);
    const name = first.replace(/[^/]+$/, nameOf(number));
    yield { name, bytes: Buffer.from(top + list(rows, number, last !== undefined, site) + bottom) };
    for (const { id } of rows) yield signpost(site, "supportMessage", id, name);
    before = last?.serial;
  }
}
