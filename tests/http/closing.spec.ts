import { load } from "cheerio";
import { expect, test } from "@/tests/support/fixtures";
import { keyIn, signer } from "@/tests/support/petition";

const CLOSE = "/api/admin/campaign/close";
const ASKS =
  /Sign the petition|Share the petition|Add your name|What we ask|Write to officials|Contact my Representatives|calling for Justice|Goal:|Make calls|collect signatures/i;
const PAGES = [
  "",
  "/petition",
  "/write-to-officials",
  "/subscribe",
  "/connect",
  "/about",
  "/timeline",
  "/volunteer",
];

test("a closed campaign asks for nothing, and reopens as it was", async ({ site }) => {
  const [editor, visitor] = [await site.as("editor"), site.visitor()];
  async function read(path: string) {
    const $ = load(await visitor.text(`/en${path}`));
    $("script").remove();
    const tags = $("meta[content]").map((_, tag) => $(tag).attr("content"));
    return { words: `${$("html").text()} ${tags.get()}`, card: $('[property="og:image"]').attr("content") };
  }
  const before = await read("/petition");
  const closing = { outcome: "won", text: { en: "The <b>bill</b> is law.", es: "Ya es ley." } };
  for (const wrong of [{ outcome: "lost" }, { text: { en: " ", es: "" } }, { text: "Words" }])
    expect((await editor.call(CLOSE, { ...closing, ...wrong })).status).toBe(400);
  expect((await editor.ok(CLOSE, { ...closing, preview: true })).changes).not.toEqual([]);
  expect((await read("/petition")).words).toMatch(ASKS);

  await editor.ok(CLOSE, closing);
  try {
    for (const path of PAGES) expect((await read(path)).words, path).not.toMatch(ASKS);
    for (const path of PAGES.slice(0, 3)) expect((await read(path)).words).toContain(closing.text.en);
    const { card = "" } = await read("/petition");
    expect(card).not.toBe(before.card);
    expect((await visitor.fetch(new URL(card).pathname)).status).toBe(200);
    const { status, body } = await visitor.call("/api/petition/signatures", signer("late@example.org"));
    expect([status, body.message]).toEqual([409, expect.stringContaining("The petition is closed")]);
    await visitor.ok("/api/petition/count");
  } finally {
    await editor.ok("/api/admin/campaign/reopen", {});
  }
  const { words } = await read("/petition");
  expect(words).toMatch(ASKS);
  expect(words).not.toContain(closing.text.en);
});

test("with signing switched off, no page asks for signatures", async ({ site }) => {
  const turn = async (on: boolean) =>
    (await site.as("editor")).ok("/api/admin/site/sections", { section: "signing", on });
  await turn(false);
  try {
    for (const path of PAGES)
      expect(load(await site.visitor().text(`/en${path}`))("main").text(), path).not.toMatch(
        /(Sign|Share) the petition|Add your name|What we ask(?!ed)|Goal:|collect signatures/i,
      );
  } finally {
    await turn(true);
  }
});

test("with the closed petition put away, Home has all the words and a waiting signature counts @full", async ({
  ownSite,
  mail,
}) => {
  const site = await ownSite(mail.settings);
  const [editor, visitor] = [await site.as("editor"), site.visitor()];
  await visitor.ok("/api/petition/signatures", signer("waiting@example.org"));
  await editor.ok("/api/admin/site/sections", { section: "petition", on: false });
  await editor.ok(CLOSE, { outcome: "ended", text: { en: `${"Thank you. ".repeat(40)}We rest.` } });
  expect(load(await visitor.text("/en"))("main").text()).toContain("We rest.");
  expect(load(await visitor.text("/en/petition"))("h1").text()).toBe("This page is no longer shown");
  await visitor.ok("/api/petition/confirm", { key: keyIn((await mail.take("waiting@example.org")).link) });
  expect(await editor.ok("/api/petition/count")).toMatchObject({ total: 1 });
});
