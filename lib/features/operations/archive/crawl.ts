import { type CheerioAPI, load } from "cheerio";
import { LANGUAGES } from "@/lib/common/language";
import { findApprovedMessage } from "@/lib/features/community/support/queries";
import { ROUTE_NAMES, routes } from "@/lib/i18n/routes";
import { env } from "@/lib/server/env";
import { addToPage, makeFrontDoor } from "./additions";
import { removeControls, stylesWithoutScript } from "./controls";
import type { ArchiveFile } from "./file-names";
import { linksInPage, linksInStyles, type Locate, relinkPage, relinkStyles } from "./links";
import type { Contents } from "./queries";
import { formerSignposts, signpost } from "./signposts";
import { visit } from "./source";
import { clearMessages, supportPages } from "./support-pages";
import { type Asset, type Page, pageOf, targetOf } from "./targets";

/**
 * Reads the site at `origin` as a visitor would, so nothing private can get in, and gives the archive's files
 * one at a time, keeping only the names of those that it read. `home` is the address at which the archive will be
 * published.
 */
export async function* crawl(
  contents: Contents,
  origin: string,
  home = env().SITE_URL,
): AsyncGenerator<ArchiveFile> {
  const { sites } = contents;
  /** Null for a file that is written without being read. */
  const pages = new Map<string, Page | null>();
  const assetsFound = new Map<string, boolean>();

  /** Assets are fetched before what links to them is written, so that a deleted picture leaves no dead link. */
  async function* follow(links: string[], from: Asset | Page): AsyncGenerator<ArchiveFile, Locate> {
    const approved = new Set<string>();
    for (const target of links.map((link) => targetOf(link, from, contents))) {
      if (target.kind === "page" && !pages.has(target.file)) pages.set(target.file, target);
      if (target.kind === "asset" && !assetsFound.has(target.file)) yield* copyAsset(target);
      if (target.kind === "message" && (await findApprovedMessage(target.id))) approved.add(target.id);
    }
    return (link) => {
      const target = targetOf(link, from, contents);
      if (target.kind === "outside") return "outside";
      if (target.kind === "message")
        return pageOf(sites[target.lang], approved.has(target.id) ? "supportMessage" : "support", target.id);
      return target.kind === "page" || (target.kind === "asset" && assetsFound.get(target.file))
        ? target
        : null;
    };
  }

  async function* copyAsset(asset: Asset): AsyncGenerator<ArchiveFile> {
    const { found, bytes } = await visit(origin, asset.path);
    assetsFound.set(asset.file, found);
    if (!found) return;
    if (!asset.file.endsWith(".css")) return yield { name: asset.file, bytes };
    const css = stylesWithoutScript(bytes.toString());
    const locate = yield* follow(linksInStyles(css), asset);
    yield { name: asset.file, bytes: Buffer.from(relinkStyles(css, asset.file, locate)) };
  }

  async function* copyPage(page: Page, change: ($: CheerioAPI) => void): AsyncGenerator<ArchiveFile> {
    const { found, bytes } = await visit(origin, page.path);
    // Links to it are already written, so a page that is gone is kept as the site's "not found" page.
    const $ = load(found ? bytes : (await visit(origin, `/${page.lang}/missing`)).bytes);
    removeControls($, page.lang);
    const listsMessages = page.route === "support" && $("#messages ~ div ul").length > 0;
    if (listsMessages) clearMessages($);
    change($);
    relinkPage($, page.file, yield* follow(linksInPage($), page), home);
    if (listsMessages) yield* supportPages($.html(), sites[page.lang]);
    else yield { name: page.file, bytes: Buffer.from($.html()) };
    if (page.route !== "memories" && page.route !== "olderMemories") return;
    for (const { attribs } of $("#shared ~ ul > li")) {
      const file = signpost(
        sites[page.lang],
        "memory",
        attribs.id?.slice("message-".length) ?? "",
        page.file,
      );
      // The family may link to a memory, which then has a page of its own.
      if (pages.has(file.name)) continue;
      pages.set(file.name, null);
      yield file;
    }
  }

  const fixedRoutes = ROUTE_NAMES.filter((route) => !routes[route].folder.includes("{id}"));
  const starts = LANGUAGES.flatMap((lang) => [
    ...fixedRoutes.map((route) => sites[lang].path(route)),
    // Nothing need link to a page that is not in the menu.
    ...sites[lang].pages.map(({ id }) => sites[lang].path("familyPage", id)),
  ]);
  const frontDoor = { ...pageOf(sites.en, "home"), file: "index.html" };
  yield* follow(starts, frontDoor);
  // A Map's iterator also visits what is added on the way.
  for (const page of pages.values()) if (page) yield* copyPage(page, ($) => addToPage($, contents, page));
  yield* formerSignposts(contents, pages);
  yield* copyPage(frontDoor, ($) => makeFrontDoor($, contents));
}
