import { NextRequest } from "next/server";
import { expect, test } from "vitest";
import { z } from "zod";
import { withDatabase } from "@/tests/support/database";
import { db } from "./db";
import { newKey } from "./keys";
import { type Endpoint, operation } from "./operation";
import { Refusal } from "./refusal";
import type { Submission } from "./submissions";

withDatabase();

async function send(endpoint: Endpoint<unknown, unknown>, body: object, key?: string, more = {}) {
  const headers = { "content-type": "application/json", ...(key && { "idempotency-key": key }), ...more };
  const request = new NextRequest("http://localhost/api/x", {
    method: "POST",
    headers,
    body: JSON.stringify(body),
  });
  const response = await endpoint(request, { params: Promise.resolve({}) });
  return { status: response.status, ...(await response.json()) };
}

/** An endpoint whose captcha takes each token once. */
function adding(more: (words: string) => Promise<object> | object = () => ({})) {
  const [runs, spent] = [[] as (Submission & { words: string })[], new Set()];
  const endpoint = operation({
    access: "anyone",
    input: z.object({ words: z.string() }),
    captcha: async (token) => {
      if (token && spent.has(token)) throw new Refusal(400, "errors.captcha");
      spent.add(token);
    },
    run: async ({ words }, { submission }) => {
      runs.push({ ...submission, words });
      return { id: submission.rowId, ...(await more(words)) };
    },
  });
  return { runs, endpoint };
}

test("the same words under one key run once, at the same moment or later, whatever their token", async () => {
  const { runs, endpoint } = adding(() => new Promise((resolve) => setTimeout(resolve, 100, {})));
  const key = newKey();
  const answers = await Promise.all(
    ["a", "a", "b", "c"].map((token) => send(endpoint, { words: "Hola", token }, key)),
  );
  answers.push(await send(endpoint, { words: "Hola", token: "a" }, key));
  expect(runs).toHaveLength(1);
  expect(answers).toEqual(Array(5).fill({ status: 200, id: runs[0]?.rowId }));
});

test("other words wait for the first try and get a row of their own, and going back adds nothing", async () => {
  const release = new Promise<object>((resolve) => setTimeout(resolve, 300, { message: "Mañana" }));
  const { runs, endpoint } = adding(() => release);
  const key = newKey();
  const first = send(endpoint, { words: "Ola" }, key);
  await expect.poll(() => runs).toHaveLength(1);
  const second = await send(endpoint, { words: "Hola" }, key);
  const { id } = await first;
  expect(second.id).not.toBe(id);
  expect(await send(endpoint, { words: "Ola" }, key)).toEqual(await first);
  await send(endpoint, { words: "Ola" }, key, { "idempotency-corrects": "true" });
  expect(runs).toMatchObject([
    { rowId: id, again: false },
    { rowId: second.id, earlier: [id], corrects: false },
    { rowId: id, earlier: [second.id], corrects: true },
  ]);
});

test("an edit that goes back to its first words runs again", async () => {
  const [saved, key] = [[] as string[], newKey()];
  const input = z.object({ words: z.string() });
  const endpoint = operation({ access: "anyone", input, run: async ({ words }) => void saved.push(words) });
  for (const words of ["Ola", "Hola", "Ola", "Ola"]) await send(endpoint, { words }, key);
  expect(saved).toEqual(["Ola", "Hola", "Ola"]);
});

test("a refusal is not repeated, and a try that died is taken over", async () => {
  let refuses = true;
  const { runs, endpoint } = adding(() =>
    refuses ? Promise.reject(new Refusal(403, "moderation.paused")) : {},
  );
  const key = newKey();
  expect(await send(endpoint, { words: "Hola" }, key)).toMatchObject({ status: 403 });
  refuses = false;
  const where = { rowId: runs[0]?.rowId };
  await db().submission.updateMany({
    where,
    data: { running: true, triedAt: new Date(Date.now() - 61_000) },
  });
  expect(await send(endpoint, { words: "Hola" }, key)).toEqual({ status: 200, id: where.rowId });
});

test("neither the key nor any words are stored, even when the answer holds them", async () => {
  const key = newKey();
  for (const more of [{ link: "secreto" }, { codes: ["secreto"] }]) {
    const { endpoint } = adding(() => more);
    for (const words of ["secreto", "secreto"])
      expect(await send(endpoint, { words }, key)).toMatchObject(more);
    expect(JSON.stringify(await db().submission.findMany())).not.toMatch(new RegExp(`secreto|${key}`));
  }
});

test("without a key every call runs, and a key that could be guessed is refused", async () => {
  const { runs, endpoint } = adding();
  for (const words of ["Hola", "Hola"]) await send(endpoint, { words });
  expect(new Set(runs.map(({ rowId }) => rowId)).size).toBe(2);
  expect(await send(endpoint, { words: "Hola" }, "1")).toMatchObject({ status: 400 });
});
