import { z } from "zod";
import { LANGUAGES } from "@/lib/common/language";
import type { ShownPicture } from "@/lib/common/pictures";
import { rowId, text } from "@/lib/i18n/fields";
import type { Decision, Post } from "@/lib/server/generated/client";

export const MOST_IDS = 500;
export const SEARCH_LIMIT = 100;
export const VIEWS = ["waiting", "folded", "approved", "rejected"] as const;
export const POST_KINDS = ["support", "memory", "signature"] as const;

export type View = (typeof VIEWS)[number];

const verdict = z.enum(["A", "R"]);
export type Verdict = z.output<typeof verdict>;

export type PostPhoto = Pick<ShownPicture, "name" | "width" | "height">;

/** A post as a moderator sees it. It has no email address. */
export interface QueuedPost extends Pick<Post, "id" | "kind" | "message" | "language" | "status" | "folded"> {
  /** Empty for an anonymous post. */
  author: string;
  photo: PostPhoto | null;
  /** From the former site. */
  imported?: true;
  createdAt: string;
}

export interface Queue {
  posts: QueuedPost[];
  /** The `after` of the next page, if there is one. */
  next?: number;
  /** How many posts match the search, kind and language, in each view. */
  counts: Record<View, number>;
  /** How many of this view's posts "approve all" would approve. */
  approvable: number;
  /** The queue's revision. Sent back with a decision, it tells what arrived or changed since. */
  seen: number;
}

export interface UndoableDecision extends Pick<Decision, "id" | "status" | "count"> {
  /** Its first few posts. A name can be hurtful too, so those that are folded away are left out. */
  posts: Pick<QueuedPost, "author" | "message">[];
  /** How many posts would be public again without it. */
  republishes: number;
}

export interface Outcome {
  /** How many posts got the verdict. */
  count: number;
  /** What to undo it by. Null when none did. */
  decision: number | null;
  /** How many had got it since the moderator looked. */
  already?: number;
  /** Not approved, because they were rejected since. The same request with these values approves them. */
  rejected?: { posts: string[]; seen: number };
}

const counter = z
  .int()
  .min(0)
  .max(2 ** 31 - 1);

const queueFilter = z.object({
  view: z.enum(VIEWS),
  search: text(SEARCH_LIMIT).optional(),
  kind: z.enum(POST_KINDS).optional(),
  language: z.enum(LANGUAGES).optional(),
});
export type QueueFilter = z.output<typeof queueFilter>;

/** The queue's query string. Whatever makes no sense in it is left out. */
export const queueAddress = z.object({
  view: queueFilter.shape.view.catch("waiting"),
  search: queueFilter.shape.search.catch(undefined),
  kind: queueFilter.shape.kind.catch(undefined),
  language: queueFilter.shape.language.catch(undefined),
  /** Messages from the former site have serials below zero. */
  after: z.coerce.number().pipe(z.int32()).optional().catch(undefined),
});

const postIds = z.array(rowId()).max(MOST_IDS);

export const decisionRequest = z.object({
  status: verdict,
  /** Some posts, or all that match a filter. A post with a photo is approved only by its id. */
  posts: z.union([postIds, queueFilter]),
  seen: counter,
  /** The folded posts that the moderator chose to read. No other folded post is approved. */
  opened: postIds.default([]),
});
export type DecisionRequest = z.output<typeof decisionRequest>;

export const singleDecision = z.object({
  message_id: rowId(),
  status: verdict,
  shown: z.enum(["U", "A", "R"]).optional(),
});
export const eraseRequest = z.object({ posts: postIds });
export const undoRequest = z.object({ decision: counter });
export const pauseRequest = z.object({ paused: z.boolean() });
export const wordListForm = z.object({ words: text(10_000) });
