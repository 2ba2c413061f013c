import fc from "fast-check";
import { expect, test } from "vitest";
import { choosePublished } from "./published";
import { readPage } from "./read-page";

const ZONE = "America/New_York";
const read = (page: string | Buffer, type = "text/html") =>
  readPage({ url: "https://news.example/local/story", type, bytes: Buffer.from(page) }, ZONE);
const meta = (name: string, value: string) => `<meta property="${name}" content="${value}">`;
const linked = (data: unknown) => `<script type="application/ld+json">${JSON.stringify(data)}</script>`;

test("accents survive every way of declaring a charset, and none", async () => {
  const title = meta("og:title", "Petición del año");
  const pages: [string, BufferEncoding, string?][] = [
    [`<meta charset="iso-8859-1">${title}`, "latin1"],
    [`<meta charset="utf-8">${title}`, "utf8"],
    [`<meta charset="utf-8">${title}`, "latin1", "text/html; charset=ISO-8859-1"],
    [`<meta http-equiv="Content-Type" content="text/html; charset=iso-8859-15">${title}`, "latin1"],
    [`\ufeff${title}`, "utf16le", "text/html; charset=utf-8"],
    [title, "utf8", "text/html; charset=nonsense"],
    [title, "latin1"],
  ];
  for (const [page, encoding, type] of pages) {
    expect((await read(Buffer.from(page, encoding), type)).title, page).toBe("Petición del año");
  }
});

test.each([
  [meta("og:image", "/img/vigil.jpg"), "https://news.example/img/vigil.jpg"],
  [meta("og:image", "//cdn.example/vigil.jpg"), "https://cdn.example/vigil.jpg"],
  [`<base href="/static/">${meta("og:image", " a.jpg ")}`, "https://news.example/static/a.jpg"],
  [meta("og:image", "") + meta("twitter:image", "b.jpg"), "https://news.example/local/b.jpg"],
  [meta("og:image", "/first.jpg") + meta("og:image", "/logo.jpg"), "https://news.example/first.jpg"],
  [`${meta("og:image", "javascript:void(0)")}<img src="https://cdn.example/logo.png">`, ""],
])("the image of %s", async (page, image) => {
  expect((await read(page)).image).toBe(image);
});

test("tags are found behind a long script, and not inside scripts, comments or drawings", async () => {
  const decoy = meta("og:title", "Wrong");
  const page = `<head><script>${"x".repeat(800_000)}'${decoy}'</script><!-- ${decoy} -->`;
  expect((await read(page + meta("og:title", "Vigil tonight") + decoy)).title).toBe("Vigil tonight");
  expect((await read(`${"<div>".repeat(200_000)}<svg><title>Menu</title></svg>`)).title).toBe("");
});

test("Open Graph comes first, then Twitter's tags, JSON-LD and plain HTML", async () => {
  const sources = [
    meta("og:title", "og") + meta("og:description", "og"),
    meta("twitter:title", "twitter") + meta("twitter:description", "twitter"),
    linked([{ "@type": "NewsArticle", headline: "linked", description: "linked" }]),
    `<title>plain</title><meta name="Description" content="plain">`,
  ];
  for (const [index, word] of ["og", "twitter", "linked", "plain"].entries()) {
    const page = sources.slice(index).reverse().join("");
    expect(await read(page)).toMatchObject({ title: word, description: word });
  }
});

test("JSON-LD is read for the article, not for its publisher", async () => {
  const graph = [
    { "@type": "Organization", name: "Example Daily", image: "/logo.png" },
    { "@type": "ImageObject", "@id": "#photo", url: "/photo.jpg" },
    { "@type": ["Article"], headline: "Vigil", image: { "@id": "#photo" }, datePublished: "2024-10-01" },
  ];
  const page = `<html lang="es-MX"><script type="application/ld+json">{broken</script>`;
  expect(await read(page + linked({ "@graph": graph }))).toMatchObject({
    title: "Vigil",
    image: "https://news.example/photo.jpg",
    language: "es",
    published: new Date("2024-10-01T04:00Z"),
  });
});

test.each([
  [" One&nbsp;\n two &amp;#8217;s &amp;amp; ", "One two ’s &"],
  ["<p>A <b>vigil</b>.</p><p>Near<a class='read-more' href='/'>Read More</a></p>", "A vigil. Near"],
  ["1 < 2 > 0 in <Untitled>", "1 < 2 > 0 in <Untitled>"],
])("the text of %s", async (written, text) => {
  expect((await read(meta("og:description", written))).description).toBe(text);
});

test("a date of publication is found in microdata, but a date of change is not taken", async () => {
  const changed = `<meta itemprop="dateModified" content="2025-01-01"><time datetime="2025-01-02"></time>`;
  expect((await read(changed)).published).toBeNull();
  const page = `${changed}<time itemprop="datePublished" datetime="2024-10-01T12:00Z">`;
  expect((await read(page)).published).toEqual(new Date("2024-10-01T12:00Z"));
});

test.each([
  [["2024-10-01T12:00:00+0000"], "2024-10-01T12:00Z"],
  [["2024-10-01 12:00:00 -0500"], "2024-10-01T17:00Z"],
  [["2024-10-01 12:00:00 UTC"], "2024-10-01T12:00Z"],
  [["Tue, 01 Oct 2024 12:00:00 PDT"], "2024-10-01T19:00Z"],
  [["October 1, 2024 5:30 PM"], "2024-10-01T21:30Z"],
  [["2024-12-01T12:00:00"], "2024-12-01T17:00Z"],
  [["2024-10-01T21:00:00", "2024-10-01T14:00:00-0700"], "2024-10-01T21:00Z"],
  [["2024-10-01T21:00:00", "2020-01-01T00:00:00Z"], "2024-10-02T01:00Z"],
  [["1727784000"], "2024-10-01T12:00Z"],
  [["4/6/2016 4:00:00 PM", "0001-01-01T00:00:00Z", "1970-01-01T00:00:00Z", "2024-13-45", "2024"], null],
])("the date among %j", (candidates, instant) => {
  expect(choosePublished(candidates, ZONE)).toEqual(instant && new Date(instant));
});

test("any title and any JSON-LD give one line that can be stored", async () => {
  const property = fc.asyncProperty(fc.string({ unit: "binary" }), fc.jsonValue(), async (title, value) => {
    const article = { "@type": "Article", headline: title, image: value, datePublished: value };
    const found = await read(linked([value, article]));
    expect(found.title).not.toMatch(/[\p{Cc}\p{Surrogate}]|^\s|\s$/u);
  });
  await fc.assert(property, { seed: 1 });
});
