import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { graphemes, shortenAtWord } from "@/lib/common/text";
import { sendMailings } from "@/lib/features/audience/mailings/feeder";
import { isPublic } from "@/lib/features/content/files/places";
import { getSite } from "@/lib/features/content/site/queries";
import { db } from "@/lib/server/db";
import { newId } from "@/lib/server/keys";
import { addSubscribers, addVolunteer, mailTo } from "@/tests/support/mailings";
import { withMail } from "@/tests/support/outbox";
import { endAlert, saveAlert } from "./alert/commands";
import { findAlert } from "./alert/queries";
import { mailUpdate, saveUpdate, triesOf } from "./commands";
import { listPosts } from "./list";
import { findPublishedUpdate, findUpdate } from "./queries";
import { updates } from "./record";
import { updateForm } from "./schema";

const { server } = await withMail();
afterEach(() => db().$executeRaw`TRUNCATE "Update", "Alert", "Volunteer"`);

const post = (fields: object, keys?: string[]) =>
  saveUpdate(
    updateForm.parse({ published: true, ...fields }),
    "luz",
    keys && triesOf({ account: "a", keys }, "a"),
  );

function addPhoto() {
  const id = newId();
  return db().picture.create({ data: { id, name: `${id}.jpg`, width: 900, height: 600 } });
}

test("a photo alone is a post of today, and is public only while that is", async () => {
  vi.setSystemTime("2025-03-04T23:30-05:00");
  const photo = await addPhoto();
  const { id, title } = await post({ picture: photo.name, published: false });
  expect(title).toMatch(/^Foto del 4 de marzo/);
  expect((await findUpdate(id)).day).toBe("2025-03-04");
  expect([await isPublic(photo.id), await updates.countToTranslate()]).toEqual([false, 0]);
  await post({ id });
  expect(await isPublic(photo.id)).toBe(true);
  await post({ id, published: false });
  expect(await isPublic(photo.id)).toBe(false);
  await expect(post({ id, picture: "" })).rejects.toThrow("updates.required");
  await expect(post({ title: { es: "Sola" }, body: { es: "\u200b" } })).rejects.toThrow("updates.required");
  await expect(post({ picture: "nowhere.jpg" })).rejects.toThrow("pictures.field.gone");
});

test("an untitled one is named by its first words, and a photo in its text is its cover", async () => {
  const { name } = await addPhoto();
  const es = `![](/_images/${name})\n\n**Gracias** a [todos](/es) los que vinieron anoche a la vigilia, a pesar de la lluvia y del frío de diciembre.`;
  const { id } = await post({ body: { es, en: "Hi,\n\nthank you" } });
  const title = "Gracias a todos los que vinieron anoche a la vigilia, a pesar de la lluvia y…";
  expect(await findPublishedUpdate(id, "es")).toMatchObject({ title: { text: title }, cover: { name } });
  expect(await updates.titleOf(id)).toBe(title);
  await post({ id, body: { es: "Otra" } });
  expect((await findPublishedUpdate(id, "en")).title.text).toBe("Hi, thank you");
});

test("a text is cut within its limit, and never inside a word", () => {
  const words = fc.array(fc.stringMatching(/^[a-zñá]{1,9}$/), { minLength: 1, maxLength: 40 });
  fc.assert(
    fc.property(words, fc.integer({ min: 30, max: 200 }), (all, limit) => {
      const short = shortenAtWord(all.join(" "), limit);
      const kept = short.replace("…", "").split(" ");
      expect(graphemes(short).length).toBeLessThanOrEqual(limit);
      expect(kept).toEqual(all.slice(0, kept.length));
    }),
  );
});

test("it is mailed to one group, with its photo, and is listed with mail that is not on the site", async () => {
  await addSubscribers(["reader@example.org"]);
  await addVolunteer("driver@example.org", ["rides"]);
  const photo = await addPhoto();
  const { id } = await post({ picture: photo.name, body: { es: "Faltan *choferes*" } });
  const volunteers = { kind: "volunteers" as const, choices: [] };
  await Promise.all([1, 2].map(() => mailUpdate(id, undefined, "luz", volunteers)));
  await expect(mailUpdate(id, undefined, "luz", { kind: "everyone", choices: [] })).rejects.toThrow(
    "otherGroup",
  );
  await sendMailings();
  expect(server.received).toMatchObject([
    {
      to: ["driver@example.org"],
      subject: expect.stringMatching(/^Faltan choferes · /),
      html: expect.stringContaining(`/_images/${photo.id}-800.webp`),
    },
  ]);
  expect(server.received[0].text.match(/Faltan/g)).toHaveLength(1);

  const mail = await mailTo("everyone");
  for (let day = 10; day < 22; day++) await post({ day: `2020-01-${day}`, body: { es: "Antes" } });
  const first = await listPosts(await getSite("es"));
  expect(first.updates.slice(0, 2)).toMatchObject([
    { id, mailing: { kind: "volunteers" } },
    { id: mail.id, update: undefined },
  ]);
  const rest = await listPosts(await getSite("es"), first.next);
  expect([rest.updates.map(({ day }) => day), rest.next]).toEqual([["2020-01-11", "2020-01-10"], undefined]);
});

test("a waiting post goes once, in its last wording, and only under its own account", async () => {
  const [first, second] = [{ body: { es: "A las 5" } }, { body: { es: "A las 6" } }];
  const [{ id }] = await Promise.all([post(first, ["k1"]), post(first, ["k1"])]);
  await post(second, ["k2", "k1"]);
  await post(first, ["k1"]);
  expect(await db().update.findMany()).toMatchObject([{ id, bodyEs: "A las 6" }]);
  expect(() => triesOf({ account: "a", keys: ["k1"] }, "b")).toThrow("updates.waiting.signIn");
});

test("as the alert it goes down with the post, and comes neither late nor again", async () => {
  const urgent = { body: { es: "Audiencia **hoy**" }, alertUntil: "2090-01-01T12:00" };
  const { id } = await post(urgent, ["k3"]);
  expect(await findAlert()).toMatchObject({ textEs: "Audiencia hoy", textEn: "", url: `/en/updates/${id}` });
  await endAlert();
  await post(urgent, ["k3"]);
  await post({ ...urgent, alertUntil: "2020-01-01T12:00" });
  expect(await findAlert()).toBeNull();
  await post({ id: (await post(urgent)).id, published: false });
  expect(await findAlert()).toBeNull();
  await expect(post({ ...urgent, published: false })).rejects.toThrow("problems.draft");
});

test("a correction reaches its alert, unless that was given words of its own", async () => {
  const until = "2090-01-01T12:00";
  const { id } = await post({ body: { es: "Vigilia a las 5" }, alertUntil: until });
  const { url, until: end } = await findAlert();
  await post({ id, body: { es: "Vigilia a las 6", en: "Vigil at 6" } });
  expect(await findAlert()).toMatchObject({
    textEs: "Vigilia a las 6",
    textEn: "Vigil at 6",
    url,
    until: end,
  });
  await saveAlert({ text: { en: "", es: "Ven hoy" }, url, until }, "luz");
  await post({ id, body: { es: "Vigilia a las 7" } });
  expect((await findAlert()).textEs).toBe("Ven hoy");
});
