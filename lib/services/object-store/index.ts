import { createHash } from "node:crypto";
import { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { AwsV4Signer } from "aws4fetch";
import { type Agent, type Dispatcher, request } from "undici";
import { env } from "@/lib/server/env";
import { dispatcherFor } from "@/lib/services/outside-pages/download";
import { isExempt } from "@/lib/services/outside-pages/public-address";
import { causeOfAnswer, failureOf, StoreFailure } from "./failure";

export interface StoreAccess {
  endpoint: string;
  bucket: string;
  keyId: string;
  secret: string;
  region: string;
}

export interface StoredObject {
  key: string;
  size: number;
  etag: string;
  modifiedAt: Date;
}

/** What is sent. `read` is called for each try. */
export interface Payload {
  size: number;
  sha256: string;
  read: () => Iterable<Buffer> | AsyncIterable<Buffer>;
}

interface Call {
  key?: string;
  query?: Record<string, string>;
  payload?: Payload;
  start?: number;
}

type Answer = Dispatcher.ResponseData;

const SILENCE_MILLISECONDS = 15_000;
/** Slower than this, a transfer counts as stalled. */
const BYTES_A_MILLISECOND = 16;
const TRIES = 3;
const PIECE = 64 * 1024;
/** Far above a page of a listing. */
const LONGEST_TEXT = 4 * 2 ** 20;

export function payloadOf(bytes: Buffer): Payload {
  return {
    size: bytes.length,
    sha256: createHash("sha256").update(bytes).digest("hex"),
    // In pieces, since each one that leaves shows that the store is not silent.
    *read() {
      for (let at = 0; at < bytes.length; at += PIECE) yield bytes.subarray(at, at + PIECE);
    },
  };
}

const allowance = (bytes: number): number =>
  Math.min(2 * SILENCE_MILLISECONDS + Math.ceil(bytes / BYTES_A_MILLISECOND), 3_600_000);

const every = (xml: string, tag: string): string[] =>
  Array.from(xml.matchAll(new RegExp(`<${tag}>([^]*?)</${tag}>`, "g")), ([, inner = ""]) => inner);
const first = (xml: string, tag: string): string => every(xml, tag)[0] ?? "";

async function* bodyOf({ body, headers }: Answer): AsyncGenerator<Buffer> {
  const patience = allowance(Number(headers["content-length"]) || LONGEST_TEXT);
  const timer = setTimeout(() => body.destroy(new StoreFailure("silent")), patience);
  try {
    yield* body;
  } catch (error) {
    throw failureOf(error);
  } finally {
    clearTimeout(timer);
  }
}

async function textOf(answer: Answer): Promise<string> {
  let text = "";
  for await (const piece of bodyOf(answer))
    if ((text += piece.toString()).length > LONGEST_TEXT) throw new StoreFailure("notAStore");
  return text;
}

/** A bucket in an S3-compatible store. No redirect is followed, and every failure is a StoreFailure. */
export class ObjectStore {
  private dispatcher?: Agent;
  private readonly cache = new Map<string, ArrayBuffer>();

  constructor(private readonly access: StoreAccess) {}

  private async sendOnce(method: string, url: URL, { key, payload, start }: Call): Promise<Answer> {
    const dispatcher = (this.dispatcher ??= dispatcherFor(url));
    if (url.protocol !== "https:" && !isExempt(url, env().FETCH_ALLOW)) throw new StoreFailure("plain");
    const { keyId: accessKeyId, secret: secretAccessKey, region } = this.access;
    const { size, sha256 } = payload ?? payloadOf(Buffer.alloc(0));
    const { headers } = await new AwsV4Signer({
      ...{ method, accessKeyId, secretAccessKey, region, service: "s3", cache: this.cache, url: url.href },
      headers: {
        "x-amz-content-sha256": sha256,
        ...(payload && { "content-length": `${size}` }),
        ...(start && { range: `bytes=${start}-` }),
      },
    }).sign();
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(), allowance(size));
    const answer = await request(url, {
      ...{ method, dispatcher, headers: Object.fromEntries(headers), signal: late.signal },
      body: payload && Readable.from(payload.read(), { objectMode: false }),
      headersTimeout: SILENCE_MILLISECONDS,
      bodyTimeout: SILENCE_MILLISECONDS,
    }).finally(() => clearTimeout(timer));
    const { statusCode: status } = answer;
    if (status < 300 || (status === 404 && method === "DELETE")) return answer;
    throw new StoreFailure(causeOfAnswer(status, await textOf(answer), !!key && method === "GET"));
  }

  private async send(method: string, call: Call): Promise<Answer> {
    const url = new URL(`${this.access.endpoint}/${this.access.bucket}${call.key ? `/${call.key}` : ""}`);
    url.search = new URLSearchParams(call.query).toString();
    for (let tries = 1; ; tries++) {
      const answer = await this.sendOnce(method, url, call).catch(failureOf);
      if (!(answer instanceof StoreFailure)) return answer;
      if (tries === TRIES || !["busy", "unreachable"].includes(answer.why)) throw answer;
      await sleep(250 * tries ** 2);
    }
  }

  /** In the order of their keys. */
  async *list(prefix: string): AsyncGenerator<StoredObject> {
    for (let token = "", more = true; more;) {
      const query = { "list-type": "2", prefix, ...(token && { "continuation-token": token }) };
      const xml = await textOf(await this.send("GET", { query }));
      const next = first(xml, "NextContinuationToken").replaceAll("&amp;", "&");
      more = first(xml, "IsTruncated") === "true";
      // Half a list must never pass for a whole one.
      if (!xml.includes("</ListBucketResult>") || (more && [token, ""].includes(next)))
        throw new StoreFailure("notAStore");
      token = next;
      for (const item of every(xml, "Contents")) {
        const [key, etag] = [first(item, "Key"), first(item, "ETag").replace(/&#?\w+;|"/g, "")];
        yield {
          key,
          etag,
          size: Number(first(item, "Size")),
          modifiedAt: new Date(first(item, "LastModified")),
        };
      }
    }
  }

  async *get(key: string, start = 0): AsyncGenerator<Buffer> {
    const answer = await this.send("GET", { key, start });
    // A store may ignore the range, and send it all.
    let unwanted = answer.statusCode === 206 ? 0 : start;
    for await (const piece of bodyOf(answer)) {
      yield piece.subarray(unwanted);
      unwanted = Math.max(0, unwanted - piece.length);
    }
  }

  /** Reads it back, and deletes it if it came back changed. */
  async put(key: string, payload: Payload): Promise<void> {
    await textOf(await this.send("PUT", { key, payload }));
    const hash = createHash("sha256");
    let size = 0;
    for await (const piece of this.get(key)) {
      hash.update(piece);
      if ((size += piece.length) > payload.size) break;
    }
    if (hash.digest("hex") === payload.sha256) return;
    await this.delete(key).catch(() => undefined);
    throw new StoreFailure("altered");
  }

  /** With its versions: where a bucket keeps them, as Backblaze's do, a plain delete only hides it. */
  async delete(key: string): Promise<void> {
    if (!this.access.endpoint.endsWith(".backblazeb2.com")) {
      const answer = await this.send("DELETE", { key });
      await textOf(answer);
      if (answer.headers["x-amz-delete-marker"] !== "true") return;
    }
    const xml = await textOf(await this.send("GET", { query: { versions: "", prefix: key } }));
    for (const item of [...every(xml, "Version"), ...every(xml, "DeleteMarker")])
      if (first(item, "Key") === key)
        await textOf(await this.send("DELETE", { key, query: { versionId: first(item, "VersionId") } }));
  }
}
