import { LANGUAGES } from "@/lib/common/language";
import { element, escapeHtml } from "@/lib/common/markdown/setting";
import { shareTitleOf } from "@/lib/features/community/support/metadata";
import type { Site } from "@/lib/features/content/site/schema";
import { routes } from "@/lib/i18n/routes";
import { type ArchiveFile, pageFile, relativeLink } from "./file-names";
import type { Contents } from "./queries";
import { pageOf } from "./targets";

/** A static host can answer a shared link only with a file. This one leads on to `page`, without script. */
function leading(site: Site, file: string, page: string, anchor = ""): ArchiveFile {
  const href = relativeLink(file, page) + anchor;
  const title = escapeHtml(shareTitleOf(site));
  const refresh = element("meta", { "http-equiv": "refresh", content: `0;url=${href}` });
  const html = `<!doctype html><html lang="${site.lang}"><meta charset="utf-8">${refresh}<title>${title}</title>${element("a", { href }, title)}`;
  return { name: file, bytes: Buffer.from(html) };
}

export function signpost(
  site: Site,
  route: "supportMessage" | "memory",
  id: string,
  page: string,
): ArchiveFile {
  return leading(site, pageOf(site, route, id).file, page, `#message-${id}`);
}

/** The former site's links have no language in front, and an event's has its old id. `taken` are the pages' files. */
export function* formerSignposts(
  { sites, former }: Pick<Contents, "sites" | "former">,
  taken: { has: (file: string) => boolean },
): Generator<ArchiveFile> {
  for (const { route, oldId, id } of former) {
    const files = new Set<string>();
    for (const lang of LANGUAGES) {
      const [site, [own, ...aliases]] = [sites[lang], routes[route].slugs[lang]];
      const slugs = route === "standout" ? [own, ...aliases] : [own];
      const paths = [...slugs, ...(oldId === id ? [] : [`${lang}/${own}`])];
      for (const file of paths.map((path) => pageFile(path.replace("{id}", oldId))))
        if (!taken.has(file) && !files.has(file) && files.add(file))
          yield leading(site, file, pageOf(site, route, id).file);
    }
  }
}
