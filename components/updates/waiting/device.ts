// What waits on this device to be posted. The files are apart, so that the list is cheap to read.
import { delMany, get, keys, set, update } from "idb-keyval";
import { deviceStore } from "@/components/forms/device-store";
import { DAY } from "@/lib/common/durations";
import { newSubmissionKey } from "@/lib/common/submission";
import type { Attachment, Post } from "@/lib/features/content/updates/compose/schema";

export interface WaitingPost {
  id: string;
  account: string;
  /** One for each time that it was written, newest first. The site knows a second try by them. */
  keys: string[];
  values: Post;
  /** The day on which it was written. */
  day: string;
  /** When its writer answered the question about mailing it. */
  mailAgreedAt?: number;
  /** The site may have it, though no answer came. */
  tried?: boolean;
  /** It stays, since it is being changed or was refused. */
  held?: boolean;
  refusal?: string;
  /** The update that it became. */
  sentAs?: string;
}

/** The bytes themselves: a `File` only points at the phone's, which may be gone after a reload. */
interface KeptFile {
  bytes: ArrayBuffer;
  type: string;
}

const POSTS = "posts";
/** How long a file is kept for a draft that was never published. */
const ABANDONED = 30 * DAY;

const withStore = deviceStore("posts");

export async function listPosts(): Promise<WaitingPost[]> {
  return (await withStore((store) => get<WaitingPost[]>(POSTS, store))) ?? [];
}

/** In one transaction, so that two tabs take turns. Without a result, the post is removed. */
export async function changePost(
  id: string,
  change: (post?: WaitingPost) => WaitingPost | undefined,
): Promise<WaitingPost | undefined> {
  let changed: WaitingPost | undefined;
  function replace(posts: WaitingPost[] = []): WaitingPost[] {
    const place = posts.findIndex((post) => post.id === id);
    changed = change(posts[place]);
    posts.splice(place < 0 ? posts.length : place, 1, ...(changed ? [changed] : []));
    return posts;
  }
  await withStore((store) => update(POSTS, replace, store));
  return changed;
}

/** Those that a full device could not keep. They can still be sent from this page. */
const unkept = new Map<string, KeptFile>();

export const isKept = (file: Attachment | null): boolean => !file || !unkept.has(file.key);

export async function keepFile(file: File): Promise<Attachment> {
  const key = `${Date.now()}-${newSubmissionKey()}`;
  const kept = { bytes: await file.arrayBuffer(), type: file.type };
  await withStore((store) => set(key, kept, store)).catch(() => unkept.set(key, kept));
  return { key, name: file.name };
}

export async function readFile({ key, name }: Attachment): Promise<File | undefined> {
  const kept = unkept.get(key) ?? (await withStore((store) => get<KeptFile>(key, store)));
  return kept && new File([kept.bytes], name, { type: kept.type });
}

export function dropFiles(...files: (Attachment | null)[]): Promise<void> {
  const gone = files.flatMap((file) => file?.key ?? []);
  return withStore((store) => delMany(gone, store)).catch(() => undefined);
}

/** Never one of a post that waits. */
export async function dropAbandonedFiles(age = ABANDONED): Promise<void> {
  const used = JSON.stringify(await listPosts());
  const all = await withStore((store) => keys<string>(store));
  const old = all.filter((key) => parseInt(key) < Date.now() - age && !used.includes(key));
  await withStore((store) => delMany(old, store));
}
