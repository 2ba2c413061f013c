import { gzipSync } from "node:zlib";
import type { MediaLink } from "@/lib/features/content/media/schema";
import { expect, test } from "@/tests/support/fixtures";
import { Outlet, story } from "@/tests/support/outlet";

const LINKS = "/api/media/links";
const PREVIEW = "/api/admin/media_preview";
const EDIT = "/api/admin/post_edit_media";

let outlet: Outlet;
/** Not in FETCH_ALLOW, and so a private address like any other. */
let banned: Outlet;
test.beforeEach(async () => void ([outlet, banned] = await Promise.all([Outlet.start(), Outlet.start()])));
test.afterEach(() => [outlet, banned].forEach((server) => server.stop()));

test("a link is previewed, saved with its image, edited, paged and deleted", async ({ ownSite }) => {
  const site = await ownSite({ FETCH_ALLOW: outlet.host });
  const [editor, visitor] = [await site.as("editor"), site.visitor()];
  const photo = await outlet.photo("/photo");
  const tags = {
    "og:site_name": "Diario Ejemplo",
    "og:title": "Petición del año",
    "og:description": "Una <b>vigilia</b>",
    "og:image": "/photo",
    "article:published_time": "2024-11-09T02:11:03+00:00",
  };
  const url = outlet.serve(
    "/story",
    Buffer.from(`<meta charset="iso-8859-1">${story(tags, "es")}`, "latin1"),
  );
  const card = {
    url,
    site_name: "Diario Ejemplo",
    title: "Petición del año",
    desc: "Una vigilia",
    published_date: "2024-11-08",
    published_time: "21:11",
    lang: "es",
  };
  expect(await visitor.text("/es/medios")).not.toContain(card.title);
  const preview = await editor.ok(PREVIEW, { url: `${url}?utm_source=mail` });
  expect(preview).toMatchObject({ ...card, image_name: photo, preview: true, published_found: true });

  const twice = await Promise.all([1, 2].map(() => editor.call(LINKS, { mediaCard: preview })));
  expect(twice.map(({ status }) => status).sort()).toEqual([200, 409]);
  const [link, ...others] = await visitor.ok(LINKS);
  expect([link, others]).toMatchObject([{ ...card, preview: false }, []]);
  const copy = await visitor.fetch(`/_media/${link.image_name}`);
  expect([copy.status, copy.headers.get("content-type")]).toEqual([200, "image/jpeg"]);
  const html = await visitor.text("/es/medios");
  expect(html).toContain("Leer en Diario Ejemplo");
  expect(html).toContain(`src="/_media/${link.image_name}"`);
  expect((await editor.ok(PREVIEW, { url: outlet.redirect("/short", url) })).already_listed).toBe(true);
  expect((await editor.call(LINKS, { url: `${url}/?fbclid=1`, title: "Again" })).status).toBe(409);

  const edit = (changes: object) => editor.ok(EDIT, { id: link.id, ...changes });
  expect(await edit({ title: "Otra", image_name: `${photo}-gone` })).toMatchObject({
    ...link,
    title: "Otra",
    warning: expect.stringMatching(/picture could not be copied.*404/),
  });
  expect((await edit({ image_name: photo })).image_name).not.toBe(link.image_name);
  expect((await edit({ remove_image: true })).image_name).toBe("");

  const titles = Array.from({ length: 25 }, (_, index) => `Story ${index}`);
  for (const title of titles) {
    const published = { published_date: "2024-10-01", published_time: "09:00" };
    await editor.ok(LINKS, { url: `${url}/${encodeURI(title)}`, title, ...published });
  }
  const first: MediaLink[] = await visitor.ok(LINKS);
  const last = first[23]?.id;
  const second: MediaLink[] = await visitor.ok(`${LINKS}?before=${last}`);
  expect([...first, ...second].map(({ title }) => title)).toEqual(["Otra", ...titles.toReversed()]);
  expect(await visitor.text("/es/medios")).toContain(`href="/es/medios/antes/${last}"`);
  expect((await visitor.text(`/es/medios/antes/${last}`)).match(/<article/g)).toHaveLength(2);
  expect(await visitor.text("/en/media/before/unknown")).toContain("Otra");

  await editor.ok(`${LINKS}?id=${link.id}`, undefined, "DELETE");
  expect(await visitor.text("/es/medios")).not.toContain("Otra");
  expect((await editor.call(`${LINKS}?id=${link.id}`, undefined, "DELETE")).status).toBe(404);
  expect(await editor.ok(LINKS, { mediaCard: { id: null, url } })).toMatchObject({
    ...card,
    image_width: 900,
  });
});

test("the fetcher keeps to its limits and off private addresses @full", async ({ ownSite }) => {
  const editor = await (await ownSite({ FETCH_ALLOW: outlet.host })).as("editor");
  const titled = story({ "og:title": "Vigil tonight" });
  const filler = "<div>x".repeat(10_000);
  const endless = (path: string, start: string, piece: string, pause: number) =>
    outlet.on(path, (response) => {
      response.writeHead(200, { "content-type": "text/html" }).write(start);
      const timer = setInterval(() => response.write(piece), pause);
      response.on("close", () => clearInterval(timer));
    });
  const page = outlet.serve("/hop0", titled);
  const hops = [1, 2, 3, 4, 5, 6].map((hop) => outlet.redirect(`/hop${hop}`, `/hop${hop - 1}`));
  const secret = banned.serve("/secret", titled);
  const packed = gzipSync(" ".repeat(2 ** 25) + titled);

  const readable = [
    hops[4],
    endless("/titled", titled, filler, 1),
    outlet.serve("/late", `<script>${"x".repeat(800_000)}</script>${titled}`),
  ];
  for (const url of readable) {
    expect(await editor.ok(PREVIEW, { url })).toMatchObject({
      title: "Vigil tonight",
      published_found: false,
    });
  }
  const wordy = outlet.serve("/wordy", story({ "og:title": "é".repeat(400) }));
  expect((await editor.ok(LINKS, await editor.ok(PREVIEW, { url: wordy }))).title).toHaveLength(300);

  const dawdling = outlet.on("/dawdling", (response) =>
    setTimeout(() => response.writeHead(302, { location: "/dawdling" }).end(), 3000),
  );
  const refused: [string | undefined, RegExp][] = [
    [outlet.on("/silent", () => undefined), /10 seconds/],
    [endless("/dripping", "", " ", 100), /10 seconds/],
    [dawdling, /10 seconds/],
    [endless("/endless", "", filler, 1), /3 MB/],
    [outlet.serve("/packed", packed, "text/html", { "content-encoding": "gzip" }), /3 MB/],
    [hops[5], /redirects too many times.*5/],
    [outlet.serve("/report", "%PDF", "application/pdf"), /not to a web page/],
    [outlet.serve("/empty", ""), /No title/],
    [outlet.on("/wall", (response) => response.writeHead(403).end(titled)), /would not let us.*403/],
    [outlet.on("/dropped", (response) => response.destroy()), /could not be reached/],
    [outlet.redirect("/inline", "data:text/html,<title>x</title>"), /not lead to a web address/],
    [secret, /private/],
    [secret.replace("127.0.0.1", "localhost"), /private/],
    [secret.replace("127.0.0.1", "[::ffff:127.0.0.1]"), /private/],
    [outlet.redirect("/inward", secret), /private/],
  ];
  const answers = await Promise.all(refused.map(([url]) => editor.call(PREVIEW, { url })));
  expect(answers.map(({ status, body }) => [status, body.message])).toEqual(
    refused.map(([, reason]) => [400, expect.stringMatching(reason)]),
  );

  const drawing = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
  const images = [
    secret,
    outlet.redirect("/inward", secret),
    outlet.serve("/a.png", drawing, "image/png"),
    page,
  ];
  for (const [index, image_name] of images.entries()) {
    const { status } = await editor.call(`${PREVIEW}_image`, { url: image_name });
    expect([400, 415]).toContain(status);
    expect(await editor.ok(LINKS, { url: `${page}/${index}`, title: "By hand", image_name })).toMatchObject({
      image_name: "",
      warning: expect.stringContaining("could not be copied"),
    });
  }
  expect(banned.asked).toEqual([]);
});

test("a bad card gets a 4xx that names its field", async ({ site }) => {
  const editor = await site.as("editor");
  const card = { url: `http://${banned.host}/story`, title: "Vigil" };
  const faults = [
    { url: "" },
    { url: "javascript:void(0)" },
    { title: " " },
    { desc: "a".repeat(1001) },
    { image_name: "data:image/png,x" },
    { published_date: "2024-02-30" },
    { published_date: "0000-01-01" },
    { published_time: "24:00" },
    { lang: "<b>" },
  ];
  for (const fault of faults) {
    const { status, body } = await editor.call(LINKS, { ...card, ...fault });
    expect([status, Object.keys(body.fields)]).toEqual([400, Object.keys(fault)]);
  }
  for (const body of [null, [], { mediaCard: 5 }]) expect((await editor.call(LINKS, body)).status).toBe(400);
  expect((await editor.call(`${LINKS}?before=unknown`)).status).toBe(400);
  expect((await editor.call(EDIT, { id: "unknown" })).status).toBe(404);
});
