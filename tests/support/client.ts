import { randomInt } from "node:crypto";

/** From the range set aside for benchmarks. It is only ever sent in a header. */
export function madeUpAddress() {
  return `198.${randomInt(18, 20)}.${randomInt(256)}.${randomInt(1, 255)}`;
}

/** A caller with a cookie jar, that follows no redirect and runs no script. */
export class Client {
  readonly cookies = new Map<string, string>();
  readonly headers: Record<string, string> = { "x-forwarded-for": madeUpAddress() };

  constructor(private readonly origin: string) {}

  async fetch(path: string, init: RequestInit & { headers?: Record<string, string> } = {}) {
    const cookie = [...this.cookies].map((pair) => pair.join("=")).join("; ");
    const response = await fetch(new URL(path, this.origin), {
      redirect: "manual",
      ...init,
      headers: { ...(cookie && { cookie }), ...this.headers, ...init.headers },
    });
    for (const line of response.headers.getSetCookie()) {
      const [, name = "", value = ""] = /^([^=]+)=([^;]*)/.exec(line) ?? [];
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    return response;
  }

  async text(path: string, headers?: Record<string, string>) {
    return (await this.fetch(path, { headers })).text();
  }

  /** GET without a body, POST with one: JSON, or multipart for FormData. */
  async call(path: string, body?: unknown, method = body === undefined ? "GET" : "POST") {
    const asJson = body !== undefined && !(body instanceof FormData);
    const response = await this.fetch(path, {
      method,
      body: asJson ? JSON.stringify(body) : body,
      headers: asJson ? { "content-type": "application/json" } : {},
    });
    return { status: response.status, headers: response.headers, body: await response.json() };
  }

  /** The body of a call that must succeed. */
  async ok(path: string, body?: unknown, method?: string) {
    const answer = await this.call(path, body, method);
    if (answer.status !== 200) throw new Error(`${path}: ${answer.status} ${JSON.stringify(answer.body)}`);
    return answer.body;
  }
}
