import type { Lang } from "@/lib/common/language";
import { fullName } from "@/lib/common/text";
import { changeQueue } from "@/lib/features/community/moderation/lock";
import { translator } from "@/lib/i18n/messages";
import type { Post } from "@/lib/server/generated/client";
import { query } from "@/lib/server/sql";
import { type Row, searchColumns } from "./messages";
import { asLabel, type Plan } from "./plan";
import type { ImportReport } from "./schema";

/** A list that was cut lacks one of its ends. Up to this many missing there are taken to have been removed. */
const FEW = 3;

type Held = Row & Pick<Post, "id" | "status" | "decision"> & { key: string; mark: string; site: string };
type Changes = Pick<ImportReport, "changes" | "unlisted">;

const NAMELESS = { firstName: "", lastName: "", anonymous: true };

const differs = (here: Row, there: Row): boolean =>
  here.message !== there.message || (!here.anonymous && fullName(here) !== fullName(there));

/** Of those that the list lacks, the ones that a cut or empty answer would not explain. Oldest first. */
function surelyRemoved(posts: Held[], isListed: (post: Held) => boolean): Held[] {
  const lacking = (among: Held[]): Held[] => among.filter((post) => post.status === "A" && !isListed(post));
  const [all, gaps] = [
    lacking(posts),
    lacking(posts.slice(posts.findIndex(isListed), posts.findLastIndex(isListed))),
  ];
  if (all.length > posts.filter(isListed).length) return [];
  return all.length - gaps.length > FEW ? gaps : all;
}

/**
 * Hides the earlier messages, and their names, that the former site now hides. A name never returns, and a moderator's
 * verdict stands. Other words under the same id may be another person's, so they are only reported.
 * `before` was known before the list was read: another run may have brought newer ones.
 */
export function followMessages(
  plan: Plan,
  site: string,
  before: Map<string, unknown>,
  preview: boolean,
  lang: Lang,
): Promise<Changes> {
  const t = translator(lang);
  const items = plan.lists.flatMap(({ importer, items }) => (importer.kind === "messages" ? items : []));
  const rows = new Map(items.flatMap(({ id, mark, row }) => [id, mark].map((key) => [key, row as Row])));
  const withheld = new Set(plan.withheld);
  const rowOf = ({ mark, key }: Held): Row | undefined => rows.get(mark) ?? rows.get(key);
  const isListed = (post: Held): boolean => Boolean(rowOf(post)) || withheld.has(post.key);

  async function follow(revision?: number): Promise<Changes> {
    const all = await query<Held>`
      SELECT item.id AS key, mark, "ownerId" AS site, post.id, "firstName", "lastName", anonymous, message,
        "createdAt", status::text, decision
      FROM "FormerItem" item JOIN "Post" post ON post.id = "rowId" WHERE item.kind = 'messages' AND brought ORDER BY serial`;
    // It may have had another address.
    const sites = new Set([site, ...all.filter(isListed).map((post) => post.site)]);
    const posts = all.filter((post) => isListed(post) || (sites.has(post.site) && before.has(post.key)));
    const removed = new Set(surelyRemoved(posts, isListed));
    const report: Changes = { changes: [], unlisted: [] };
    const changed = posts.flatMap((post) => {
      const row = rowOf(post);
      const now = { ...post, ...(row?.anonymous && NAMELESS) };
      if (post.decision === null && (isListed(post) || removed.has(post))) now.status = row ? "A" : "R";
      const what = (): string =>
        t("former.one.messages", { name: `${post.id} (“${asLabel(post.message)}”)` });
      const tell = (how: "anonymous" | "back" | "removed" | "differs"): unknown =>
        report.changes.push(t(`former.changed.${how}`, { what: what() }));
      if (!row && now.status === "A") report.unlisted.push(what());
      if (row && now.status === "A" && differs(now, row)) tell("differs");
      if (now.anonymous !== post.anonymous) tell("anonymous");
      else if (now.status !== post.status) tell(row ? "back" : "removed");
      else return [];
      return [{ ...now, words: searchColumns(now).words, revision }];
    });
    if (!preview)
      await query`
        UPDATE "Post" SET ("firstName", "lastName", anonymous, status, words, revision) =
          (f."firstName", f."lastName", f.anonymous, f.status, f.words, f.revision)
        FROM json_populate_recordset(NULL::"Post", ${JSON.stringify(changed)}::json) f WHERE "Post".id = f.id`;
    return report;
  }

  return preview ? follow() : changeQueue(({ revision }) => follow(revision));
}
