import { expect, test } from "@/tests/support/fixtures";
import { headOf } from "@/tests/support/html";
import { PUBLIC_PAGES } from "@/tests/support/pages";

const ARRIVALS = {
  "/about-someone-else?utm=1": "/en/about-tomas-ejemplo?utm=1",
  "/es/acerca-de-otro": "/es/acerca-de-tomas-ejemplo",
  "/memories": "/en/memories-of-tomas-ejemplo",
  "/recuerdos": "/es/recuerdos-de-tomas-ejemplo",
  "/timeline": "/en/timeline-of-events",
  "/CRONOLOGIA/": "/es/cronolog%C3%ADa-de-eventos",
  "/es/peticion": "/es/petici%C3%B3n",
  "/petici%F3n": "/es/petici%C3%B3n",
  "/EN/Petition": "/en/petition",
  "/es/petition": "/es/petici%C3%B3n",
  "/es/media?fbclid=a%20b": "/es/medios?fbclid=a%20b",
  "/en/medios": "/en/media",
  "/protestas": "/es/protestas",
  "/subscribirse/bcdfghjkmnpq": "/es/subscribirse/bcdfghjkmnpq",
  "/en/subscribe/": "/en/subscribe",
  "/temporizador": "/es/temporizador",
  "/voluntariar": "/es/voluntariar",
};

test("every alias arrives in one redirect", async ({ site }) => {
  for (const [from, to] of Object.entries(ARRIVALS)) {
    const location = (await site.visitor().fetch(from)).headers.get("location") ?? "";
    expect(location.replace("+", "%20"), from).toBe(to);
    expect((await site.visitor().fetch(location)).status, to).toBe(200);
  }
});

test("an accented address never loops, whatever the cookie (case 10)", async ({ site }) => {
  for (const address of ["/petici%C3%B3n", "/petici%c3%b3n", "/peticio%CC%81n"]) {
    for (const cookie of ["language=en", "language=es", ""]) {
      const { headers } = await site.visitor().fetch(address, { headers: { cookie } });
      expect(headers.get("location")).toBe("/es/petici%C3%B3n");
    }
  }
  expect((await site.visitor().fetch("/es/petici%c3%b3n")).status).toBe(200);
});

test("a shared address chooses by cookie, then by Accept-Language (case 11)", async ({ site }) => {
  const choices: [Record<string, string>, string][] = [
    [{ "accept-language": "es-419,en;q=0.5" }, "es"],
    [{ "accept-language": "en;q=0.9,es-419;q=0.4" }, "en"],
    [{ "accept-language": "ht" }, "en"],
    [{ "accept-language": "en", cookie: "language=es" }, "es"],
  ];
  for (const [headers, lang] of choices) {
    for (const address of ["", "/admin", "/create_my_account?id=1"]) {
      const response = await site.visitor().fetch(address || "/", { headers });
      expect([response.status, response.headers.get("location")]).toEqual([307, `/${lang}${address}`]);
      expect(response.headers.get("cache-control")).toBe("private, no-store");
    }
  }
});

test("an unknown address is a 404 in its language, readable without script", async ({ site }) => {
  const headings = {
    "/es/nada": "Página no encontrada",
    "/en/a/b.php": "Page not found",
    "/xx/petition": "Page not found",
    "/es/%E0%00": "Página no encontrada",
  };
  for (const [address, heading] of Object.entries(headings)) {
    const response = await site.visitor().fetch(address);
    expect(response.status, address).toBe(404);
    expect(await response.text()).toContain(`>${heading}</h1>`);
  }
  expect(await site.visitor().text("/es/admin/otra-cosa")).toContain(">En construcción</h1>");
});

test("every public page is cached, and the same bytes signed in or out", async ({ site }) => {
  const owner = await site.as("owner");
  for (const { path } of PUBLIC_PAGES) {
    const [outside, inside] = [await site.visitor().fetch(path), await owner.fetch(path)];
    expect(inside.headers.get("x-nextjs-cache"), path).toBe("HIT");
    expect(inside.headers.get("cache-control")).toMatch(/^public, max-age=0, s-maxage=20,/);
    expect(inside.headers.get("set-cookie")).toBeNull();
    expect(await inside.text()).toBe(await outside.text());
  }
});

test("every public page gives crawlers its tags in the head", async ({ site }) => {
  for (const { path, lang, route } of PUBLIC_PAGES) {
    const head = headOf(await site.visitor().text(path, { "user-agent": "Mastodon/4.3" }));
    const [en, es] = PUBLIC_PAGES.filter((page) => page.route === route).map((page) => site.url + page.path);
    expect(head, path).toMatchObject({
      title: expect.stringContaining("Tomás Ejemplo"),
      description: expect.stringMatching(/\w+ \w+/),
      keywords: expect.stringContaining("Tomás Ejemplo"),
      robots: "noindex",
      canonical: site.url + path,
      en,
      es,
      "x-default": en,
      "og:url": site.url + path,
      "og:locale": lang === "es" ? "es_LA" : "en_US",
      "og:image": expect.stringMatching(`^${site.url}/`),
      "twitter:card": "summary_large_image",
    });
  }
});

test("one build is right under another SITE_URL, whatever the Host header (case 13) @full", async ({
  ownSite,
}) => {
  const visitor = (await ownSite({ SITE_URL: "https://memorial.example/" })).visitor();
  const location = (await visitor.fetch("/medios")).headers.get("location") ?? "";
  const head = headOf(await visitor.text(location, { "x-forwarded-host": "elsewhere.example" }));
  expect(head["og:url"]).toBe("https://memorial.example/es/medios");
  expect(head["og:image"]).toMatch(/^https:\/\/memorial\.example\//);
  for (const file of [
    new URL(head["og:image"]).pathname,
    "/favicon.ico",
    "/icon.svg",
    "/apple-touch-icon.png",
  ]) {
    expect((await visitor.fetch(file)).headers.get("content-type"), file).toMatch(/^image\//);
  }
  expect(await visitor.text("/robots.txt")).toMatch(
    /Allow: \/api\/calendar\/feed.ics\n[^]*Disallow: \/api\/\n[^]*Sitemap: https:\/\/memorial.example\/sitemap.xml/,
  );
  const listed = [...(await visitor.text("/sitemap.xml")).matchAll(/<loc>(.*?)<\/loc>/g)].map(
    ([, url]) => url,
  );
  expect(listed).toEqual(
    [
      ...PUBLIC_PAGES.filter(({ unlisted }) => !unlisted).map(({ path }) => path),
      ...["/en/pages/the-story-so-far", "/es/paginas/lo-ocurrido-hasta-hoy"],
      ...["/en/pages/donations-and-social-media", "/es/paginas/donaciones-y-redes-sociales"],
    ]
      .map((path): unknown => `https://memorial.example${path}`)
      .concat([/documents\/\w+\.pdf$/, /recordings\/\w+\.wav$/].map((file) => expect.stringMatching(file))),
  );
});
