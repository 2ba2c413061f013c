import { expect, test } from "@/tests/support/fixtures";
import { keyIn, pdfText, signer } from "@/tests/support/petition";
import { publish, text, TEXTS } from "@/tests/support/texts";

const SIGN = "/api/petition/signatures";
const CONFIRM = "/api/petition/confirm";
const COUNT = "/api/petition/count";
const times = <T>(count: number, act: (index: number) => Promise<T>) =>
  Promise.all(Array.from({ length: count }, (_, index) => act(index)));

test("a signature counts once it is confirmed, once, and only the owner sees it whole", async ({
  ownSite,
  mail,
}) => {
  const site = await ownSite(mail.settings);
  const [visitor, owner] = [site.visitor(), await site.as("owner")];
  const hidden = signer("ines@gmail.com", { lastName: "Oculta", city: "=1+1", showName: false });
  const answers = await times(40, () => site.visitor().ok(SIGN, hidden));
  expect(answers).toEqual(Array(40).fill({ success: true }));
  const { link } = await mail.take("ines@gmail.com");
  expect(await visitor.text(link)).toContain("Confirm my signature");
  await expect
    .poll(() => visitor.ok(COUNT))
    .toEqual({ count: 0, waiting: 0, inPerson: 0, elsewhere: [], total: 0 });
  await times(40, () => site.visitor().ok(CONFIRM, { key: keyIn(link) }));
  expect(await visitor.ok(SIGN, signer("I.nes+2@GMAIL.com"))).toEqual(answers[0]);
  await mail.take("i.nes+2@gmail.com", /was not counted/);
  await expect.poll(() => visitor.ok(COUNT)).toMatchObject({ count: 1, waiting: 0, total: 1 });
  expect((await visitor.call(CONFIRM, { key: "made up" })).status).toBe(404);

  await publish(owner);
  await expect.poll(() => visitor.ok(COUNT)).toMatchObject({ count: 0 });
  expect((await visitor.call(SIGN, signer("luz@example.org"))).status).toBe(409);
  expect(await visitor.text("/en/petition")).not.toContain("<form");
  await owner.ok(TEXTS, { texts: [text("petition", "We ask.", "¿Qué pasó?")] });
  await visitor.ok(SIGN, hidden);
  await visitor.ok(CONFIRM, { key: keyIn((await mail.take("ines@gmail.com")).link) });
  await visitor.ok(SIGN, signer("luz@example.org", { firstName: "Luz" }));
  const luz = (await mail.take("luz@example.org")).link;
  await visitor.ok(SIGN, signer("luz@example.org", { firstName: "Luz María" }));
  const relative = (await mail.take("luz@example.org")).link;
  await visitor.ok(CONFIRM, { key: keyIn(luz) });
  expect(await visitor.text(relative)).toContain("This signature was not counted");
  await visitor.ok(SIGN, signer("sol@example.org", { firstName: "Pendiente" }));
  await mail.take("sol@example.org");
  expect(mail.received).toEqual([]);

  await owner.ok("/api/admin/petition/numbers", { goal: 40, paperCount: "1,200" });
  const page = await visitor.text("/en/petition");
  for (const part of ["2 people have signed", "Goal: 40", "1,200 more on paper", "Luz Muñoz"])
    expect(page).toContain(part);
  expect(page).not.toMatch(/Oculta|Pendiente|@gmail|luz@/);

  expect(await owner.text("/api/admin/export/signatures.csv")).toContain(
    `"Inés","Oculta","ines@gmail.com","'=1+1","=""01608"""`,
  );
  const pdf = await pdfText(await owner.fetch("/api/admin/export/petition.pdf?lang=es"));
  expect(pdf).toMatch(/¿Qué pasó\? Firmada por 2 personas.*Inés Oculta.*Luz Muñoz/);
  expect(pdf).not.toMatch(/@|Ejemplo|Pendiente/);

  await owner.ok("/api/admin/petition/void", { voided: true, signatures: { search: "luz", upTo: 1000 } });
  await expect.poll(() => visitor.ok(COUNT)).toMatchObject({ count: 1, waiting: 0, total: 1 });
  expect(await visitor.text("/en/petition")).not.toContain("Luz Muñoz");
  expect(await visitor.text(luz)).toContain("This signature is not counted");

  for (const wrong of [
    { city: " " },
    { city: "a@example.org" },
    { zip: "=1" },
    { showName: "yes" },
    { email: "x" },
  ]) {
    const { status, body } = await visitor.call(SIGN, signer("mal@example.org", wrong));
    expect([status, Object.keys(body.fields)]).toEqual([400, Object.keys(wrong)]);
  }
  for (const goal of [-1, 1.5, 1e12, "many", null])
    expect((await owner.call("/api/admin/petition/numbers", { goal, paperCount: 0 })).status).toBe(400);

  await owner.ok("/api/admin/site/sections", { section: "signing", on: false });
  expect((await visitor.call(SIGN, signer("mar@example.org"))).status).toBe(404);
  const closed = await visitor.text("/en/petition");
  expect(closed).toContain("1 person signed");
  expect(closed).not.toMatch(/name="firstName"|Share the petition|Goal:/);
});
