import { load } from "cheerio";
import { LANGUAGES } from "@/lib/common/language";
import { messages } from "@/lib/i18n/messages";
import { expect, test } from "@/tests/support/fixtures";

test("a new site's links lead to filled pages, whose headings begin as their menu entries do @full", async ({
  ownSite,
  mail,
}) => {
  const site = await ownSite(mail.settings);
  const visitor = site.visitor();
  const paths = new Set(["/en", "/es"]);
  for (const path of paths) {
    const response = await visitor.fetch(path);
    expect.soft(response.status, path).toBe(200);
    if (!response.headers.get("content-type")?.includes("html")) continue;
    const $ = load(await response.text());
    expect.soft($("main [data-empty]").text(), path).toBe("");
    expect.soft($("a[href*='//example.']").text(), path).toBe("");
    for (const { attribs } of $(`a[href^='/'], a[href^='${site.url}/']`).toArray())
      paths.add(attribs.href.replace(site.url, "").replace(/#.*/, ""));
  }
  expect([...paths]).toEqual(
    expect.arrayContaining([
      "/en/pages/donations-and-social-media",
      "/es/paginas/donaciones-y-redes-sociales",
    ]),
  );

  for (const lang of LANGUAGES) {
    const home = load(await visitor.text(`/${lang}`));
    // Home's heading is the name.
    const entries = home("#all-pages a, #top-bar li a").not(`[href="/${lang}"], [href*="/admin"]`).toArray();
    expect(entries.length).toBeGreaterThan(17);
    for (const [href, label] of new Map(entries.map((entry) => [entry.attribs.href, home(entry).text()]))) {
      const [path, part] = href.split("#");
      const heading = load(await visitor.text(path))(part ? `#${part} h2` : "h1").text();
      expect
        .soft(heading.toLowerCase().replace("¡", "").slice(0, label.length), href)
        .toBe(label.toLowerCase());
    }
    // It joins the menu only with the first stance.
    const { layout, legislators } = messages[lang];
    expect(layout.pages.scoreboard).toBe(legislators.scoreboard.heading);
  }
});
