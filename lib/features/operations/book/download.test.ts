import { beforeAll, expect, test, vi } from "vitest";
import { saveSetting } from "@/lib/features/content/site/commands";
import { seedNewSite } from "@/lib/features/operations/setup/seed";
import { db } from "@/lib/server/db";
import type { Prisma } from "@/lib/server/generated/client";
import { newId } from "@/lib/server/keys";
import { preparePicture } from "@/lib/services/pictures/prepare";
import { addMessages } from "@/scripts/bench/rows";
import { withDatabase } from "@/tests/support/database";
import { pdfText } from "@/tests/support/petition";
import { plain } from "@/tests/support/photos";
import { bookPdf } from "./download";
import { chosenParts } from "./schema";

withDatabase();

const book = (query = "") => bookPdf("es", chosenParts(new URLSearchParams(query)));
const textOf = async (query = "") => pdfText(await book(query));

function post(message: string, more: Partial<Prisma.PostUncheckedCreateInput> = {}) {
  const author = {
    firstName: "Ana Luz",
    lastName: "Peña Ríos",
    email: "ana@example.org",
    mailbox: "ana@example.org",
  };
  const rest = {
    kind: "support",
    status: "A",
    language: "es",
    anonymous: false,
    words: "",
    revision: 0,
  } as const;
  const createdAt = new Date("2025-01-02T03:00Z");
  return db().post.create({
    data: { id: newId(), fingerprint: newId(), message, createdAt, ...author, ...rest, ...more },
  });
}

async function photo(width: number, more: Partial<Prisma.PictureUncheckedCreateInput>) {
  const { files, ...picture } = await preparePicture(
    await plain(width, width / 2)
      .png()
      .toBuffer(),
  );
  return db().picture.create({ data: { ...picture, ...more, files: { createMany: { data: files } } } });
}

beforeAll(async () => {
  await seedNewSite();
  const own = (key: string, es: string) =>
    db().text.update({ where: { key }, data: { en: "", es, sample: false } });
  await own("name", "Inés Prueba");
  const inText = await photo(200, { creditEs: "Foto de Luz" });
  await own(
    "biography",
    `## Niñez\n\nEra **muy** _alegre_^[Dice su tía].\n\n![](/_images/${inText.name} "En el río")\n\n| Año | Lugar |\n|-|-|\n| 2001 | Lynn |`,
  );
  await photo(2400, { listed: true, captionEs: "En la galería" });
  await photo(300, { captionEs: "SECRETO sin publicar" });
  await photo(300, { listed: true, deletedAt: new Date(), captionEs: "SECRETO borrado" });
  await photo(400, { purpose: "post", postId: (await post("Un recuerdo", { kind: "memory" })).id });
  await photo(300, { purpose: "post", postId: (await post("SECRETO", { kind: "memory", status: "U" })).id });
  await post("SECRETO", { status: "R" });
  await post("SECRETO", { kind: "signature" });
  await post("**Sin nombre**", { anonymous: true, firstName: "SECRETO" });
  await post("Даша 伟 민준 🙏");
  await post("வணக்கம்", { id: "tamil" });
  await post("z".repeat(2000));
});

test("the book holds what is public, set as type, and its contents give true pages", async () => {
  const text = await textOf();
  for (const part of [
    "En memoria de Inés Prueba",
    "Niñez Era muy alegre 1 . En el río Foto de Luz AñoLugar 2001Lynn",
    "En la galería",
    "Un recuerdo — Ana Luz Peña Ríos, 1 de enero de 2025",
    "**Sin nombre** — Anónimo",
    "Даша 伟 민준 🙏",
    "subscribirse/tamil",
    "7 Su vida",
    "13 Mensajes de apoyo",
    "Índice Su vida7 Fotos9 Recuerdos11 Mensajes de apoyo13",
  ])
    expect(text).toContain(part);
  expect(text.match(/z{5,}/g)?.join("")).toHaveLength(2000);
  expect(text).not.toMatch(/SECRETO|example\.org|Tomás|Cronología/);
});

test("pictures have 300 dpi or all their pixels, and the sheets are whole", async () => {
  const file = Buffer.from(await (await book()).arrayBuffer()).toString("latin1");
  expect(Array.from(file.matchAll(/\/Width (\d+)/g), ([, width]) => Number(width))).toEqual([200, 1700, 400]);
  expect(file).toContain("/Type /Pages\n/Count 14");
});

test("the family chooses the parts, and what is switched off stays out unless they choose it", async () => {
  expect(await textOf("parts=cover&parts=memories,photos")).toMatch(/Índice Fotos7 Recuerdos9$/);
  expect(await textOf("parts=cover")).not.toContain("Índice");
  expect(() => chosenParts(new URLSearchParams("parts=life,emails"))).toThrow("book.badPart");
  await saveSetting("SECTIONS_OFF", "about,gallery,sharedMemories");
  const texts = await Promise.all([textOf(), textOf("parts=memories")]).finally(() =>
    saveSetting("SECTIONS_OFF", ""),
  );
  expect(texts[0]).toMatch(/Índice Mensajes de apoyo7$/);
  expect(texts[1]).toContain("Un recuerdo");
});

test("the photos include Home's slides, though the Gallery does not list them", async ({
  onTestFinished,
}) => {
  const slide = await photo(300, { slidePosition: 90, captionEs: "En el inicio" });
  const deleted = await photo(300, { slidePosition: 91, deletedAt: new Date(), captionEs: "SECRETO" });
  onTestFinished(
    async () => void (await db().picture.deleteMany({ where: { id: { in: [slide.id, deleted.id] } } })),
  );
  expect(await textOf("parts=photos")).toMatch(/Fotos En la galería En el inicio \d+ Índice/);
});

test("the timeline has its dated entries, and not its appeal for today", async ({ onTestFinished }) => {
  const words = { titleEn: "", titleEs: "La vigilia", bodyEn: "", bodyEs: "Hubo velas." };
  await db().timelineEntry.create({ data: { id: "vigil", day: "2024-10-01", ...words } });
  onTestFinished(async () => void (await db().timelineEntry.delete({ where: { id: "vigil" } })));
  await db().text.update({ where: { key: "timelineToday" }, data: { es: "Ayúdanos.", sample: false } });
  expect(await textOf("parts=timeline")).toMatch(/1 de octubre de 2024 La vigilia Hubo velas\. 5 Índice/);
});

test("every script of the petition's PDF is printed, in a message and in its author's name", async ({
  onTestFinished,
}) => {
  const words = "Thảo Ἀθῆναι Қазақ سلام प्रिया 懷念 ごめん 민준 שלום Արամ გიორგი ሰላም ᏣᎳᎩ ស្រឡាញ់ น้ำใจ";
  const { id } = await post(words, { kind: "memory", firstName: words });
  onTestFinished(async () => void (await db().post.delete({ where: { id } })));
  const text = await textOf("parts=memories");
  expect(text).toContain("Ἀθῆναι Қазақ");
  expect(text).not.toContain("[?]");
});

test("a long book has every message once, and only a few are made at once", async ({ onTestFinished }) => {
  await addMessages(1001);
  onTestFinished(async () => void (await db().post.deleteMany({ where: { firstName: "Ana" } })));
  const names = (await textOf("parts=messages")).match(/Ana Ejemplo\w+/g);
  expect([names?.length, new Set(names).size]).toEqual([1001, 1001]);

  const unread = await Promise.all([1, 2, 3, 4].map(() => book("parts=messages")));
  await expect(book()).rejects.toMatchObject({ status: 429 });
  await Promise.all(unread.map(({ body }) => body?.cancel()));
  await vi.waitFor(() => textOf("parts=cover"), 20_000);
});

test("a damaged picture breaks the download off, and HEAD reads none", async ({ onTestFinished }) => {
  const { id, name } = await photo(100, { listed: true });
  onTestFinished(async () => void (await db().picture.delete({ where: { id } })));
  await db().pictureFile.update({ where: { name }, data: { bytes: new Uint8Array(9) } });
  await expect((await book()).arrayBuffer()).rejects.toThrow();
  expect(await (await bookPdf("es", ["photos"], "HEAD")).text()).toBe("");
});
