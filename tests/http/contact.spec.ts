import { load } from "cheerio";
import { expect, test } from "@/tests/support/fixtures";
import { TestSite } from "@/tests/support/site";
import { TEXTS } from "@/tests/support/texts";

const SEND = "/api/email/send";
const letter = {
  firstName: "Iñaki",
  lastName: "Prueba",
  email: "inaki@example.org",
  subject: "Una pregunta",
  message: "¿Cómo ayudo?",
};

test("Contact and Privacy say what becomes of a message, and where a witness can turn", async ({ site }) => {
  const editor = await site.as("editor");
  const name = (lawyer: string, signalUrl: string) =>
    editor.call(TEXTS, {
      texts: Object.entries({ lawyer, signalUrl }).map(([key, en]) => ({ key, en, es: "" })),
    });
  const read = async (path: string) => load(await site.visitor().text(path));
  expect((await name("", "555-0100")).status).toBe(400);
  await name("Ana Prueba, (617) 555-0101 ext. 2", "617 555 0102");
  for (const path of ["/en/contact", "/en/privacy"]) {
    const $ = await read(path);
    expect($("main").text()).toMatch(/witness and need protection/);
    expect($("main").text()).toContain("No copy is emailed now");
    expect(
      $("main a")
        .toArray()
        .map(({ attribs }) => attribs.href),
    ).toEqual(expect.arrayContaining(["tel:6175550101;ext=2", "https://signal.me/#p/+16175550102"]));
  }
  await name("", "");
  expect((await read("/en/contact"))("main").text()).not.toContain("Signal");
});

test("a message sent while the mail server is down is in the inbox at once, and mailed once on its return @full", async ({
  ownSite,
  mail,
}) => {
  await mail.stop();
  const site = await ownSite(mail.settings);
  const [editor] = [await site.as("editor"), await site.as("moderator")];
  expect(await site.visitor().text("/en/contact")).toContain(
    "A full copy, with your name and email, is emailed",
  );
  await site
    .visitor()
    .ok(SEND, { ...letter, subject: "Año\r\nBcc: other@example.org", message: "<b>{hola}</b>\n.\nQUIT" });
  expect(await editor.text("/es/admin/inbox")).toContain("&lt;b&gt;{hola}&lt;/b&gt;");
  await expect.poll(() => editor.text("/es/admin/inbox")).toContain("no responde");

  await mail.start();
  expect(await mail.take("test-editor@example.org")).toMatchObject({
    to: ["test-editor@example.org"],
    replyTo: "inaki@example.org",
    subject: "Año Bcc: other@example.org",
    text: expect.stringContaining("<b>{hola}</b>\n.\nQUIT"),
  });
  await site.restart();
  await site.stop();
  expect(mail.received).toEqual([]);
});

test("two servers on one database send each mail once @full", async ({ ownSite, mail }) => {
  test.skip(!process.env.TEST_DATABASE_URL, "Only a PostgreSQL server can be shared");
  const first = await ownSite({ ...mail.settings, OWNER_EMAIL: "madre@example.org" });
  const second = await TestSite.create({
    ...mail.settings,
    OWNER_EMAIL: "madre@example.org",
    DATABASE_URL: first.settings.DATABASE_URL,
  });
  try {
    await second.start();
    const subjects = Array.from({ length: 20 }, (_, index) => `Carta ${index}`);
    await Promise.all(
      subjects.map((subject, index) =>
        (index % 2 ? first : second).visitor().ok(SEND, { ...letter, subject }),
      ),
    );
    await expect.poll(() => mail.received.length, { timeout: 60_000 }).toBeGreaterThanOrEqual(20);
    await Promise.all([first.stop(), second.stop()]);
    expect(mail.received.map(({ subject }) => subject).sort()).toEqual(subjects.sort());
  } finally {
    await second.remove();
  }
});

test("the contact form's rules hold on the server", async ({ site }) => {
  expect((await site.visitor().call(SEND, {})).body.fields).toEqual({
    firstName: "First name is required.",
    lastName: "Last name is required.",
    email: "Email address is required.",
    subject: "Subject is required.",
    message: "Message is required.",
  });
  const { body } = await site
    .visitor()
    .call(SEND, { ...letter, subject: "a".repeat(101), message: "a".repeat(5001) });
  expect(body.fields).toEqual({
    subject: "Use at most 100 characters.",
    message: "Use at most 5,000 characters.",
  });
  expect(
    (await (await site.as("editor")).call("/api/admin/inbox", { id: "none", action: "read" })).status,
  ).toBe(404);
});
