import type { NextRequest } from "next/server";
import { Refusal } from "./refusal";

/** Reads at most `limit` bytes, whatever Content-Length claims. */
async function readBody(request: NextRequest, limit: number): Promise<Buffer<ArrayBuffer>> {
  const size = limit >= 2 ** 20 ? `${Math.floor(limit / 2 ** 20)} MB` : `${limit / 1024} KB`;
  const tooLarge = new Refusal(413, "errors.tooLarge", { values: { size } });
  if (Number(request.headers.get("content-length")) > limit) throw tooLarge;
  const reader = request.body?.getReader();
  const chunks: Uint8Array[] = [];
  for (let total = 0; reader;) {
    const { done, value } = await reader.read().catch(() => {
      throw new Refusal(400, "errors.cutOff");
    });
    if (done) break;
    if ((total += value.length) > limit) throw tooLarge;
    chunks.push(value);
  }
  return Buffer.concat(chunks);
}

export async function readJson(request: NextRequest, limit: number): Promise<unknown> {
  if (!/^application\/json\s*(;|$)/i.test(request.headers.get("content-type") ?? "")) {
    throw new Refusal(415, "errors.notJson");
  }
  const body = await readBody(request, limit);
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(body));
  } catch {
    throw new Refusal(400, "errors.malformedJson");
  }
}

/** A multipart form as an object of texts and Files. A name that ends in `[]` gives a list. */
export async function readUpload(request: NextRequest, limit: number): Promise<object> {
  const type = request.headers.get("content-type") ?? "";
  if (!/^multipart\/form-data\s*;/i.test(type)) throw new Refusal(415, "errors.notMultipart");
  const body = new Response(await readBody(request, limit), { headers: { "content-type": type } });
  const form = await body.formData().catch(() => {
    throw new Refusal(400, "errors.cutOff");
  });
  const names = [...new Set(form.keys())].slice(0, 50);
  return Object.fromEntries(
    names.map((name) => [name, name.endsWith("[]") ? form.getAll(name) : form.get(name)]),
  );
}

/** Refuses what PostgreSQL cannot store, anywhere in the input: NUL, and half of a surrogate pair. */
export function requireStorable(input: unknown): void {
  const pending: [string | undefined, unknown][] = [[undefined, input]];
  for (const [field, value] of pending) {
    if (typeof value === "string" && /[\0\p{Surrogate}]/u.test(value)) {
      throw new Refusal(400, "errors.forbiddenCharacter", { field, values: { field: field ?? "" } });
    }
    if (typeof value === "object" && value !== null) {
      for (const [key, inner] of Object.entries(value)) pending.push([field ?? key, inner]);
    }
  }
}
