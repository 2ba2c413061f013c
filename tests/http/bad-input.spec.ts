import { expect, test } from "@/tests/support/fixtures";
import { submission, SUPPORT } from "@/tests/support/support-messages";

const json = { "content-type": "application/json" };
const changed = (changes: object) => JSON.stringify(submission(changes));

const BODIES: [string, BodyInit, number, RegExp][] = [
  ["malformed JSON", '{"message":', 400, /not valid JSON/],
  ["no body", "", 400, /not valid JSON/],
  ["bytes that are not UTF-8", new Uint8Array([34, 0xff, 34]), 400, /UTF-8/],
  ["a list", "[]", 400, /JSON object/],
  ["null", "null", 400, /JSON object/],
  ["deep nesting", "[".repeat(20_000) + "]".repeat(20_000), 400, /JSON/],
  ["a number for a text", changed({ message: 5 }), 400, /“message”.*wrong type/],
  ["a text for a checkbox", changed({ anon: "yes" }), 400, /“anon”.*wrong type/],
  ["an object for a name", changed({ firstName: { contains: "" } }), 400, /“firstName”/],
  ["a NUL", changed({ message: "a\0b" }), 400, /“message”.*NUL/],
  ["half an emoji", changed({ lastName: "\ud83d" }), 400, /“lastName”.*half of an emoji/],
  ["an invisible message", changed({ message: " \u200b\n" }), 400, /Message is required/],
  ["a long message", changed({ message: "a".repeat(2001) }), 400, /at most 2,000/],
  ["a long name", changed({ firstName: "a".repeat(101) }), 400, /at most 100/],
  ["markup for a name", changed({ firstName: "<b>" }), 400, /only letters/],
  ["two addresses", changed({ email: "a@example.org,b@example.org" }), 400, /valid email/],
  ["an oversize body", changed({ message: "a".repeat(70_000) }), 413, /64 KB/],
];

test("a bad body gets a 4xx that names the cause", async ({ site }) => {
  for (const [name, body, status, cause] of BODIES) {
    const response = await site.visitor().fetch(SUPPORT, { method: "POST", headers: json, body });
    expect([response.status, await response.json()], name).toMatchObject([
      status,
      { success: false, message: expect.stringMatching(cause) },
    ]);
  }
  expect((await site.visitor().fetch(SUPPORT, { method: "POST", body: changed({}) })).status).toBe(415);
});

test("an oversize body is refused without a Content-Length too", async ({ site }) => {
  const body = new Blob([changed({ message: "a".repeat(70_000) })]).stream();
  const response = await site
    .visitor()
    .fetch(SUPPORT, { method: "POST", headers: json, body, duplex: "half" });
  expect(response.status).toBe(413);
});

test("2,000 emoji are 2,000 characters", async ({ site }) => {
  expect((await site.visitor().call(SUPPORT, submission({ message: "💙".repeat(2000) }))).status).toBe(200);
});

test("every problem is named by field, in the caller's language", async ({ site }) => {
  const visitor = site.visitor();
  expect((await visitor.call(SUPPORT, {})).body.fields).toEqual({
    firstName: "First name or initial required if not posting anonymously.",
    lastName: "Last name or initial required if not posting anonymously.",
    anon: "Check this box to post anonymously or provide a first and last name.",
    email: "You must provide a valid email address.",
    message: "Message is required.",
  });
  visitor.headers["accept-language"] = "es-MX";
  expect((await visitor.call(SUPPORT, submission({ message: "" }))).body.message).toBe(
    "El mensaje es obligatorio.",
  );
});

test("made-up ids and names get a 4xx", async ({ site }) => {
  const editor = await site.as("editor");
  const refusals: [string, object | undefined, number][] = [
    ["/api/admin/post_moderation", { message_id: "made-up", status: "A" }, 404],
    ["/api/admin/post_moderation", { message_id: "made-up", status: "U" }, 400],
    ["/api/admin/post_moderation", { message_id: "a".repeat(1_100_000), status: "A" }, 413],
    ["/api/admin/post_setting", { setting: "PUBLISHED", value: "true" }, 400],
    ["/api/admin/post_setting", { setting: "HOMEPAGE_YOUTUBE", value: "https://example.org" }, 400],
    [`${SUPPORT}?before=made-up`, undefined, 400],
    [`${SUPPORT}?message_id=%00`, undefined, 400],
    ["/api/settings/settings", undefined, 400],
    ["/api/settings/settings?setting=AUTH_SECRET", undefined, 404],
    ["/api/settings/settings?setting=constructor", undefined, 404],
    ["/_images/none.jpg", undefined, 404],
    ["/_images/%E0", undefined, 400],
    ["/_cards/fr/site/x.jpg", undefined, 400],
    ["/api/none", undefined, 404],
  ];
  for (const [address, body, status] of refusals) {
    expect(await editor.call(address, body), address).toMatchObject({
      status,
      body: { success: false, message: expect.stringMatching(/\w/) },
    });
  }
});
