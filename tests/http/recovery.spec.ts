import { PIECE_BYTES } from "@/lib/common/upload-pieces";
import { unzip } from "@/tests/support/backups";
import type { Client } from "@/tests/support/client";
import { expect, test } from "@/tests/support/fixtures";
import { signer } from "@/tests/support/petition";
import { submission, SUPPORT } from "@/tests/support/support-messages";

const SETUP_CODE = "vela-azul-del-norte";

const backupBy = async (owner: Client) =>
  Buffer.from(await (await owner.fetch("/api/admin/export/backup")).arrayBuffer());

async function recover(visitor: Client, zip: Buffer) {
  for (let answer = { done: false, upload: "", place: 0 }; !answer.done;) {
    const form = new FormData();
    const { upload, place } = answer;
    for (const [name, value] of Object.entries({ code: SETUP_CODE, size: zip.length, upload, place }))
      form.set(name, String(value));
    form.set("file", new Blob([zip.subarray(place * PIECE_BYTES, (place + 1) * PIECE_BYTES)]));
    answer = { ...answer, ...(await visitor.ok("/api/auth/recover/file", form)) };
  }
}

const FORMS: [string, (email: string) => object][] = [
  [SUPPORT, (email) => submission({ email })],
  ["/api/petition/signatures", (email) => signer(email)],
  ["/api/email/send", (email) => submission({ email, subject: "Hola" })],
  ["/api/volunteers", (email) => ({ name: "Ana", email, town: "Villa", ways: ["rides"] })],
  ["/api/candles", () => ({})],
];

for (const withMail of [false, true])
  test(`a recovery fails no visitor's form and loses none, ${withMail ? "with" : "without"} mail @full`, async ({
    mail,
    ownSite,
  }) => {
    const zip = await backupBy(await (await ownSite()).as("owner"));
    const site = await ownSite({ SETUP_CODE, ...(withMail && mail.settings) });
    const answers: { path: string; email: string; status: number }[] = [];
    let [sent, recovered] = [0, false];
    const crowd = FORMS.map(async ([path, body]) => {
      while (!recovered) {
        const email = `visita${sent++}@example.org`;
        answers.push({ path, email, status: (await site.visitor().call(path, body(email))).status });
      }
    });
    const taken = () => answers.filter(({ status }) => status === 200);
    await expect.poll(() => new Set(taken().map(({ path }) => path)).size).toBe(FORMS.length);
    await recover(site.visitor(), zip).finally(() => (recovered = true));
    await Promise.all(crowd);

    expect(answers.filter(({ status }) => status === 500)).toEqual([]);
    const tables = [...(await unzip(await backupBy(await site.logIn("test-owner"))))];
    const stored = tables
      .flatMap(([name, bytes]) => (name.startsWith("tables/") ? String(bytes) : []))
      .join();
    expect(taken().filter(({ path, email }) => path !== "/api/candles" && !stored.includes(email))).toEqual(
      [],
    );
  });
