import { ago, DAY, fromNow } from "@/lib/common/durations";
import { getSite } from "@/lib/features/content/site/queries";
import { translator } from "@/lib/i18n/messages";
import { db } from "@/lib/server/db";
import type { Post, ReviewStatus } from "@/lib/server/generated/client";
import { takeAllowance } from "@/lib/services/mail/allowance";
import { unreachableAmong } from "@/lib/services/mail/consent";
import { issueLink } from "@/lib/services/mail/links";
import { cancelMail, queueMail } from "@/lib/services/mail/outbox";
import { changeQueue } from "./lock";
import { KINDS } from "./kinds";
import { POST_KINDS } from "./schema";

/** Time to undo a slip of the finger before the author hears of it. */
const HOLD_MILLISECONDS = 30_000;
/** After this, a notice whose server crashed is taken up again. */
const LEASE_SECONDS = 300;
/** An approval from long before mail was set up is no longer news. */
const STALE_MILLISECONDS = 30 * DAY;
const PER_RUN = 50;
const NOTIFIED_KINDS = POST_KINDS.filter((kind) => KINDS[kind].notice);

/** The `noticeDueAt` of a post that gets this status now. */
export function noticeTimeFor(status: ReviewStatus): Date | null {
  return status === "A" ? fromNow(HOLD_MILLISECONDS) : null;
}

/** Takes back unsent mail about posts that lost their approval in this revision. A new approval may send it. */
export async function recallNotices(revision: number): Promise<void> {
  const posts = await db().post.findMany({
    where: { revision, notified: true, status: { not: "A" } },
    select: { id: true },
  });
  if (posts.length === 0) return;
  const unsent = await cancelMail(posts.map(({ id }) => id));
  await db().$executeRaw`UPDATE "Post" SET notified = false WHERE id = ANY(${unsent})`;
}

async function notifyAuthor(post: Post): Promise<void> {
  const { id, kind, email, language: lang, noticeDueAt } = post;
  const { notice } = KINDS[kind];
  if (!notice) return;
  // Claimed first, so that two servers do not both count it against the author's mails for the day.
  const lease = { noticeDueAt: fromNow(LEASE_SECONDS * 1000) };
  const claimed = await db().post.updateMany({ where: { id, noticeDueAt }, data: lease });
  if (claimed.count === 0) return;
  const [overLimit, site] = await Promise.all([takeAllowance("post", email), getSite(lang)]);
  // Past the limit it waits for tomorrow, since it holds the only link to withdraw by.
  const tomorrow = overLimit && fromNow((overLimit.details.retryAfterSeconds ?? LEASE_SECONDS) * 1000);
  await changeQueue(async () => {
    const still = await db().post.updateMany({
      where: { id, ...lease },
      data: { noticeDueAt: tomorrow, notified: !overLimit },
    });
    if (still.count === 0 || overLimit || (await unreachableAmong([post])).size > 0) return;
    const withdraw = await issueLink("withdraw", { subject: id, email, lang });
    const values = { name: site.name, share: site.url(notice.page, id), withdraw };
    const t = translator(lang);
    await queueMail({
      ...{ kind: "confirmation", to: email, language: lang, about: id },
      subject: t(notice.subject, values),
      body: t(notice.body, values),
      button: { url: values.share, label: t("mail.seeOnSite") },
    });
  });
}

/** Tells authors whose approval has stood for a moment. Each post gets one such mail at most. */
export async function queueNotices(): Promise<void> {
  const due = await db().post.findMany({
    where: {
      kind: { in: NOTIFIED_KINDS },
      notified: false,
      noticeDueAt: { gt: ago(STALE_MILLISECONDS), lte: new Date() },
    },
    orderBy: { noticeDueAt: "asc" },
    take: PER_RUN,
  });
  for (const post of due) await notifyAuthor(post);
}
