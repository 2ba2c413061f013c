import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { isAtLeast, type Role, ROLES } from "@/lib/common/roles";
import { pathTo, routeInFolder } from "@/lib/i18n/routes";
import { ROOT } from "@/lib/host/root";
import { expect, test } from "@/tests/support/fixtures";
import type { TestSite } from "@/tests/support/site";

// Endpoints and admin pages are found on disk. Whatever is not listed here must need an editor, so a new
// one that is left open fails.
const ENDPOINTS: Record<string, "anyone" | Role> = {
  "GET /api/[...unknown]": "anyone",
  "GET /api/analytics/visitor_count": "anyone",
  "GET /api/app/[lang]/manifest.webmanifest": "anyone",
  "GET /api/app/icons/[version]/[name]": "anyone",
  "POST /api/auth/claim": "anyone",
  "POST /api/auth/create_account": "anyone",
  "GET /api/auth/is_logged_in": "anyone",
  "POST /api/auth/login": "anyone",
  "POST /api/auth/logout": "anyone",
  "POST /api/auth/outstanding_invite": "anyone",
  "POST /api/auth/passkey/login": "anyone",
  "POST /api/auth/passkey/options": "anyone",
  "POST /api/auth/recover": "anyone",
  "POST /api/auth/recover/file": "anyone",
  "GET /api/calendar/events": "anyone",
  "GET /api/calendar/feed.ics": "anyone",
  "GET /api/search": "anyone",
  "GET /api/candles": "anyone",
  "POST /api/candles": "anyone",
  "GET /api/captcha": "anyone",
  // Both ask for a collecting device's key.
  "POST /api/collect/check": "anyone",
  "POST /api/collect/signatures": "anyone",
  "GET /api/cards/[lang]/standout/[id]/[version]": "anyone",
  "POST /api/email/send": "anyone",
  "GET /api/media/links": "anyone",
  "GET /api/cards/[lang]/site/[version]": "anyone",
  "GET /api/cards/[lang]/petition/[version]": "anyone",
  "GET /api/cards/[lang]/support/[id]/[version]": "anyone",
  // It asks for CRON_SECRET itself, or on Vercel shares one turn among all callers.
  "GET /api/cron": "anyone",
  "GET /api/documents/[name]": "anyone",
  "GET /api/recordings/[name]": "anyone",
  "GET /api/health": "anyone",
  "GET /api/images/file/[name]": "anyone",
  "GET /api/images/get_slide_show": "anyone",
  "GET /api/messages/support": "anyone",
  "POST /api/messages/support": "anyone",
  "GET /api/settings/settings": "anyone",

  "POST /api/auth/forgot_password": "anyone",
  "POST /api/auth/reset_password": "anyone",
  "POST /api/messages/withdraw": "anyone",
  "POST /api/petition/signatures": "anyone",
  "POST /api/petition/confirm": "anyone",
  "GET /api/petition/count": "anyone",
  "POST /api/standouts/coming": "anyone",
  "GET /api/standouts/coming": "anyone",
  "POST /api/standouts/confirm": "anyone",
  "POST /api/volunteers": "anyone",
  "POST /api/updates/subscribe": "anyone",
  "POST /api/updates/confirm": "anyone",
  "POST /api/updates/unsubscribe": "anyone",
  "GET /api/updates/unsubscribe": "anyone",
  "GET /api/updates/feed.xml": "anyone",
  "GET /api/cards/[lang]/page/[id]/[version]": "anyone",
  "GET /api/cards/[lang]/update/[id]/[version]": "anyone",
  "GET /api/cards/[lang]/question/[id]/[version]": "anyone",
  "POST /api/memories": "anyone",
  "GET /api/legislators": "anyone",
  "POST /api/legislators/outcomes": "anyone",
  "POST /api/privacy/request": "anyone",
  "POST /api/privacy/erase": "anyone",

  "POST /api/admin/post_moderation": "moderator",
  "GET /api/admin/export/book.pdf": "editor",
  "POST /api/admin/moderation/erase": "owner",
  "POST /api/admin/petition/erase": "owner",
  "POST /api/admin/heartbeat": "owner",
  "POST /api/admin/heartbeat/remove": "owner",
  "POST /api/admin/mailings/resume": "owner",
  "GET /api/admin/petition/twins": "owner",
  "POST /api/admin/petition/twins": "owner",
  "POST /api/admin/petition/twins/undo": "owner",
  "POST /api/admin/site/trial_signatures": "owner",
};

/** Folders under /api/admin in which every endpoint has one role. */
const FOLDERS: Record<string, Role> = {
  account: "moderator",
  moderation: "moderator",
  notifications: "moderator",
  people: "owner",
  import_people: "owner",
  import_site: "owner",
  imports: "owner",
  mail: "owner",
  offsite: "owner",
  export: "owner",
  files: "owner",
  privacy: "owner",
};

const PAGES: Record<string, Role> = {
  "admin/more": "moderator",
  "admin/privacy": "owner",
  "admin/supporters": "owner",
  "admin/account": "moderator",
  "admin/home": "moderator",
  "admin/messages": "moderator",
  "admin/shared": "moderator",
  "admin/backup": "owner",
  "admin/check": "owner",
  "admin/import": "owner",
  "admin/log": "owner",
  "admin/mail": "owner",
  "admin/people": "owner",
};

function foldersWith(file: string, under: string) {
  return readdirSync(path.join(ROOT, under), { recursive: true, encoding: "utf8" })
    .filter((found) => path.basename(found) === file)
    .map((found) => path.dirname(found));
}

/** A visitor, a cookie that passes the middleware but was logged out, and each role. */
async function callers(site: TestSite) {
  const loggedOut = await site.newAccount("logged-out", "owner");
  const cookies = [...loggedOut.cookies];
  await loggedOut.ok("/api/auth/logout", {});
  for (const [name, value] of cookies) loggedOut.cookies.set(name, value);
  const all = [site.visitor(), loggedOut].map((client) => ({ client, role: undefined as Role | undefined }));
  for (const role of ROLES) all.push({ client: await site.as(role), role });
  return all;
}

/** `operation`, or one of the three functions that call it for a family of endpoints. */
const MADE_BY_WRAPPER = /= (operation|cardEndpoint|confirming|deleting)\(/;

test("every endpoint and admin page admits only its roles @full", async ({ ownSite }) => {
  test.slow();
  const site = await ownSite();
  const everyone = await callers(site);
  const walked: string[] = [];

  for (const folder of foldersWith("route.ts", "app/api")) {
    const source = readFileSync(path.join(ROOT, "app/api", folder, "route.ts"), "utf8");
    const methods = [...source.matchAll(/^export (?:const|async function|function) ([A-Z]+)(.*)/gm)];
    expect(methods, `${folder} exports a handler`).not.toEqual([]);
    for (const [, method, definition] of methods) {
      const endpoint = `${method} /api/${folder}`;
      expect(definition, `${endpoint} is made by the wrapper`).toMatch(MADE_BY_WRAPPER);
      walked.push(endpoint);
      const needed = ENDPOINTS[endpoint] ?? FOLDERS[/^admin\/(\w+)/.exec(folder)?.[1] ?? ""] ?? "editor";
      if (needed === "anyone") continue;
      for (const { client, role } of everyone) {
        const address = `/api/${folder.replace(/\[\w+\]/g, "x")}`;
        const { status } = await client.fetch(address, { method });
        if (!role) expect(status, endpoint).toBe(401);
        else if (!isAtLeast(role, needed)) expect(status, `${endpoint} as ${role}`).toBe(403);
        else expect([401, 403, 500], `${endpoint} as ${role}`).not.toContain(status);
      }
    }
  }
  expect(walked).toEqual(expect.arrayContaining(Object.keys(ENDPOINTS)));

  for (const folder of foldersWith("page.tsx", "app/[lang]/(admin)")) {
    const needed = PAGES[folder] ?? "editor";
    const route = routeInFolder(folder.split("/"))?.route;
    if (!route) throw new Error(`${folder} is not in the route table`);
    for (const { client, role } of everyone) {
      const response = await client.fetch(pathTo(route, "es", { id: "x" }));
      const location = response.headers.get("location")?.split("?")[0];
      expect(response.headers.get("cache-control"), folder).toMatch(/private.*no-store/);
      if (!role) expect(location, folder).toBe("/es/admin");
      else if (!isAtLeast(role, needed)) expect(location, `${folder} as ${role}`).toBe("/es");
      else
        expect(
          [response.status < 500, ["/es", "/es/admin"].includes(location ?? "")],
          `${folder} as ${role}`,
        ).toEqual([true, false]);
    }
  }
});

test("no admin page stands outside the admin group", () => {
  expect(
    foldersWith("page.tsx", "app").filter(
      (folder) => /\/admin\//.test(folder) && !folder.includes("(admin)"),
    ),
  ).toEqual([]);
});

test("a write from another origin is refused", async ({ site }) => {
  const editor = await site.as("editor");
  const send = (origin: string) =>
    editor.fetch("/api/admin/post_moderation", {
      method: "POST",
      headers: { origin, "content-type": "application/json" },
      body: JSON.stringify({ message_id: "none", status: "A" }),
    });
  expect((await send("https://elsewhere.example")).status).toBe(403);
  expect((await send("null")).status).toBe(403);
  expect((await send(site.url)).status).toBe(404);
});

test("pages and endpoints carry the security headers", async ({ site }) => {
  for (const address of ["/es", "/api/health", "/en/admin", "/en/nothing"]) {
    const { headers } = await site.visitor().fetch(address);
    expect(headers.get("content-security-policy")).toMatch(
      /default-src 'self'.*object-src 'none'.*frame-ancestors 'none'/,
    );
    expect(headers.get("content-security-policy")).not.toMatch(/recaptcha|gstatic/);
    expect(headers.get("x-content-type-options")).toBe("nosniff");
    expect(headers.get("x-powered-by")).toBeNull();
  }
});
