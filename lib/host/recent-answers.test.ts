import { once } from "node:events";
import http from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { expirePublicPages } from "@/lib/server/cache";
import { withPlainAddresses } from "./plain-address";
import { withRecentAnswers } from "./recent-answers";

const PUBLIC = { "cache-control": "s-maxage=60" };
let server: http.Server;
/** The clock moves only when a test moves it. */
let now = 0;
beforeEach(() => {
  now = Math.ceil(performance.now());
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  return () => clock.mockRestore();
});
afterEach(() => void server.close().closeAllConnections());

/** A server whose answers are numbered, so that a repeated one shows. */
async function serve(prepare: (response: http.ServerResponse, place: number) => unknown) {
  let made = 0;
  server = http.createServer(
    withPlainAddresses(
      withRecentAnswers(async (_, response) => {
        const place = ++made;
        await prepare(response, place);
        response.write("answer ");
        response.end(`${place}`);
      }),
    ),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  return async (path: string, init?: RequestInit) =>
    (await fetch(`http://127.0.0.1:${server.address().port}${path}`, init)).text();
}

const withHeaders = (headers: object) => (response: http.ServerResponse) =>
  response.setHeaders(new Map(Object.entries(headers)));

/** Its answers are public, and the one at this place waits for `release`. */
async function serveHolding(held: number) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  const ask = await serve(async (response, place) => {
    if (place === held) await released;
    withHeaders(PUBLIC)(response);
  });
  return { ask, release };
}

/** Until the next request has been answered, or has taken its place in line. */
const arrival = () => once(server, "request").then(() => sleep(0));

test("a crowd shares one answer, whatever its queries, and only for a moment", async () => {
  const ask = await serve((response) => sleep(100).then(() => withHeaders(PUBLIC)(response)));
  const crowd = await Promise.all(Array.from({ length: 50 }, (_, n) => ask(`/en/media?fbclid=${n}`)));
  expect(new Set(crowd)).toEqual(new Set(["answer 1"]));
  expect(await ask("/es/medios")).toBe("answer 2");
  now += 2001;
  expect(await ask("/en/media")).toBe("answer 3");
});

test.each([
  ["says nothing of caches", withHeaders({})],
  ["is private", withHeaders({ "cache-control": "private, s-maxage=60" })],
  ["must not be stored", withHeaders({ "cache-control": "public, no-store" })],
  ["sets a cookie", withHeaders({ ...PUBLIC, "set-cookie": "a=b" })],
  ["is an error", (response) => (withHeaders(PUBLIC)(response).statusCode = 503)],
])("an answer that %s goes to nobody else, not even to those who waited for it", async (_, prepare) => {
  const ask = await serve((response) => sleep(50).then(() => prepare(response)));
  const answers = [...(await Promise.all([ask("/_images/a"), ask("/_images/a")])), await ask("/_images/a")];
  expect(answers.sort()).toEqual(["answer 1", "answer 2", "answer 3"]);
});

test.each([
  ["an admin page", "/en/admin/home", {}],
  ["a mailed link's page", "/es/withdraw?key=1", {}],
  ["an endpoint", "/api/messages/support", {}],
  ["a React payload", "/en", { headers: { rsc: "1" } }],
  ["a post", "/en", { method: "POST" }],
])("%s is never repeated", async (_, path, init) => {
  const ask = await serve(withHeaders(PUBLIC));
  expect([await ask(path, init), await ask(path, init)]).toEqual(["answer 1", "answer 2"]);
});

test("a feed's query is part of its address, and so is the encoding", async () => {
  const ask = await serve(withHeaders(PUBLIC));
  expect(await ask("/api/calendar/feed.ics?lang=en")).toBe("answer 1");
  expect(await ask("/api/calendar/feed.ics?lang=es")).toBe("answer 2");
  expect(await ask("/api/calendar/feed.ics?lang=es", { headers: { "accept-encoding": "gzip;q=0" } })).toBe(
    "answer 3",
  );
});

test("a post to an endpoint ends its repeated answer, unless it is refused", async () => {
  const ask = await serve((response, place) => {
    withHeaders(PUBLIC)(response).statusCode = place === 2 ? 400 : 200;
  });
  const post = () => ask("/api/candles", { method: "POST" });
  const get = () => ask("/api/candles");
  expect([await get(), await post().then(get), await post().then(get)]).toEqual([
    "answer 1",
    "answer 1",
    "answer 4",
  ]);
});

test("when the first to ask leaves, those who waited still get an answer", async () => {
  const [{ ask }, leaving] = [await serveHolding(1), new AbortController()];
  const left = ask("/en", { signal: leaving.signal }).catch(() => "left");
  await arrival();
  const waiting = ask("/en");
  await arrival();
  leaving.abort();
  expect(await Promise.all([left, waiting])).toEqual(["left", "answer 2"]);
});

test.each([
  ["only adds", true, "answer 1"],
  ["takes away", false, "answer 2"],
])("after a change that %s, the first reader waits for the new answer", async (_, onlyAdds, next) => {
  const { ask, release } = await serveHolding(2);
  await ask("/_images/a");
  expirePublicPages({ onlyAdds });
  const leader = ask("/_images/a");
  await arrival();
  const other = ask("/_images/a");
  await arrival();
  release();
  expect([await other, await leader, await ask("/_images/a")]).toEqual([next, "answer 2", "answer 2"]);
});

test.each([true, false])(
  "an answer that a change overtook is neither joined nor kept (adds: %s)",
  async (onlyAdds) => {
    const { ask, release } = await serveHolding(1);
    const early = ask("/_images/a");
    await arrival();
    expirePublicPages({ onlyAdds });
    expect(await ask("/_images/a")).toBe("answer 2");
    release();
    expect(await early.then(() => ask("/_images/a"))).toBe("answer 2");
  },
);

test("a reader who left while the address was being read holds up nobody", async () => {
  // As Next does, it never ends a response whose reader is gone.
  const handle = withRecentAnswers(
    (_, response) => response.destroyed || withHeaders(PUBLIC)(response).end("page"),
  );
  server = http.createServer(async (request, response) => {
    if (request.headers.leaving) await once(response.destroy(), "close");
    handle(request, response, "visitorWords");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}/en`;
  await expect(fetch(url, { headers: { leaving: "1" } })).rejects.toThrow();
  expect(await (await fetch(url)).text()).toBe("page");
});

test("in a crowd an addition waits some seconds and holds up no reader, but a removal does not wait", async () => {
  let renders = 0;
  const handle = withRecentAnswers(({ method }, response) => {
    if (method === "POST") response.flushHeaders();
    else withHeaders(PUBLIC)(response).end(`render ${++renders}`);
  });
  server = http.createServer((request, response) => handle(request, response, "visitorWords"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const read = async () => (await fetch(`${origin}/en`)).text();
  const readInCrowd = () => fetch(`${origin}/api/petition/signatures`, { method: "POST" }).then(read);

  await readInCrowd();
  expirePublicPages({ onlyAdds: true });
  expect([await readInCrowd(), renders]).toEqual(["render 1", 1]);
  now += 5001;
  expect([await readInCrowd(), await readInCrowd()]).toEqual(["render 1", "render 2"]);
  expirePublicPages();
  expect(await readInCrowd()).toBe("render 3");
  expirePublicPages({ onlyAdds: true });
  now += 2001;
  expect(await read(), "once the crowd has gone").toBe("render 4");
});
