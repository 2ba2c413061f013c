import { expect, test } from "@/tests/support/fixtures";

const COMING = "/api/standouts/coming";
const RALLY = { titleEn: "Rally", startDate: "2093-06-01", startTime: "17:00" };

test("saying that one is coming counts once, and only editors see who", async ({ site }) => {
  const [editor, owner, visitor] = [await site.as("editor"), await site.as("owner"), site.visitor()];
  const { id } = await editor.ok("/api/admin/post_event", RALLY);
  const tap = { id, name: "Íñigo Reservado", email: "inigo@example.org", visit: "a" };
  const answers = await Promise.all(Array.from({ length: 40 }, () => site.visitor().ok(COMING, tap)));
  expect(answers).toEqual(Array(40).fill({ success: true }));
  await visitor.ok(COMING, { ...tap, id: `${id}-2093-06-01` });
  expect(await visitor.ok(`${COMING}?id=${id}`)).toEqual({ count: 1 });
  await visitor.ok(COMING, { ...tap, visit: "b" });

  const html = await visitor.text(`/en/standouts/${id}`);
  expect(html).toContain(">2 people are coming<");
  expect(html).not.toMatch(/Reservado|inigo@/);
  const list = await editor.text(`/en/admin/coming/${id}`);
  expect(list).toContain("Íñigo Reservado");
  // This site sends no mail, so it keeps no address.
  expect(list).not.toContain("inigo@");
  const csv = `/api/admin/export/coming.csv?id=${id}`;
  expect((await editor.fetch(csv)).status).toBe(403);
  expect((await owner.text(csv)).match(/"Rally",.*"Íñigo Reservado"/g)).toHaveLength(2);

  const statusOf = async (path: string, body?: object) => (await visitor.call(path, body)).status;
  expect(await statusOf(COMING, { id, name: " " })).toBe(400);
  expect(await statusOf(COMING, { ...tap, email: "nobody" })).toBe(400);
  expect(await statusOf(`${COMING}?id=${id}-2093-06-02`)).toBe(404);
  expect(await statusOf("/api/standouts/confirm", { key: "unknown" })).toBe(404);
  await editor.ok("/api/admin/cancel_event", { id });
  expect(await statusOf(COMING, tap)).toBe(409);
  await editor.ok("/api/admin/post_event", { ...RALLY, id, startDate: "2001-06-01" });
  await editor.ok("/api/admin/cancel_event", { id, cancelled: false });
  expect(await statusOf(COMING, tap)).toBe(409);
  await editor.ok("/api/admin/delete_event", { id });
  expect(await editor.text(`/en/admin/coming/${id}`)).toContain("Íñigo Reservado");
});

test("the same offer of help is kept once, and the owner downloads it as text", async ({ site }) => {
  const visitor = site.visitor();
  const offer = {
    ...{ name: "Begoña Ejemplo", email: "begona@example.org", town: "Villa Ejemplo", note: "=1+1" },
    ...{ ways: ["rides", "calls"], languages: ["es"], otherLanguages: "K’iche’" },
  };
  await visitor.ok("/api/volunteers", offer);
  await visitor.ok("/api/volunteers", { ...offer, email: "Begona+again@example.org" });
  for (const wrong of [{ ways: [] }, { ways: ["juggling"] }, { phone: "soon" }, { town: "" }]) {
    expect((await visitor.call("/api/volunteers", { ...offer, ...wrong })).status).toBe(400);
  }
  const path = "/api/admin/export/volunteers.csv";
  expect((await (await site.as("editor")).fetch(path)).status).toBe(403);
  const lines = (await (await site.as("owner")).text(path)).split("\r\n");
  expect(lines.filter((line) => line.includes("Begoña"))).toEqual([
    expect.stringContaining(
      `"Villa Ejemplo","Make calls or write letters; Give rides or bring food","Spanish, K’iche’","'=1+1"`,
    ),
  ]);
});
