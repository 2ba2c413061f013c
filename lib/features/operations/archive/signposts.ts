import { element, escapeHtml } from "@/lib/common/markdown/setting";
import { shareTitleOf } from "@/lib/features/community/support/metadata";
import type { Site } from "@/lib/features/content/site/schema";
import { type ArchiveFile, relativeLink } from "./file-names";
import { pageOf } from "./targets";

/** A static host can answer a post's shared link only with a file. This one leads to its anchor, without script. */
export function signpost(
  site: Site,
  route: "supportMessage" | "memory",
  id: string,
  page: string,
): ArchiveFile {
  const { file } = pageOf(site, route, id);
  const href = `${relativeLink(file, page)}#message-${id}`;
  const title = escapeHtml(shareTitleOf(site));
  const refresh = element("meta", { "http-equiv": "refresh", content: `0;url=${href}` });
  const html = `<!doctype html><html lang="${site.lang}"><meta charset="utf-8">${refresh}<title>${title}</title>${element("a", { href }, title)}`;
  return { name: file, bytes: Buffer.from(html) };
}
