"use client";

import { useMessages, useTranslations } from "next-intl";
import { type ReactElement, useRef, useState } from "react";
import { ActionButton } from "@/components/admin/action-button";
import { NoRows } from "@/components/admin/rows";
import { Pager } from "@/components/ui/pager";
import type {
  Queue,
  QueuedPost,
  QueueFilter,
  UndoableDecision,
  Verdict,
} from "@/lib/features/community/moderation/schema";
import { addressOf } from "./address";
import { BulkButtons } from "./bulk-buttons";
import { DecisionBar } from "./decision-bar";
import { QueueRow } from "./queue-row";
import { focusSearch } from "./queue-search";
import { Shortcuts } from "./shortcuts";
import { useDecisions } from "./use-decisions";

interface Props {
  queue: Queue;
  filter: QueueFilter;
  firstPage: boolean;
  lastDecision: UndoableDecision | null;
  mayErase: boolean;
}

export function QueueList({ queue, filter, firstPage, lastDecision, mayErase }: Props): ReactElement {
  const t = useTranslations("moderation");
  const { pager } = useMessages().admin;
  const { posts, seen } = queue;
  const list = useRef<HTMLUListElement>(null);
  const [ticked, setTicked] = useState<string[]>([]);
  const [opened, setOpened] = useState<string[]>([]);
  // A place, not a post: when a post leaves the list, the next one is current.
  const [place, setPlace] = useState(-1);
  const decisions = useDecisions();
  const undoable = decisions.report.fruitless ? null : lastDecision;
  const index = Math.min(place, posts.length - 1);
  const current = posts[index];
  const selected = posts.filter(({ id }) => ticked.includes(id));

  const changeable = (status: Verdict, among: QueuedPost[]): string[] =>
    among
      .filter(
        (post) => post.status !== status && (status === "R" || !post.folded || opened.includes(post.id)),
      )
      .map(({ id }) => id);
  const all = { A: queue.approvable, R: filter.view === "rejected" ? 0 : queue.counts[filter.view] };

  function decide(status: Verdict, among: QueuedPost[]): void {
    const ids = changeable(status, among).filter((id) => !decisions.underWay.includes(id));
    if (ids.length === 0) return;
    decisions.decide(
      { status, posts: ids, seen, opened: ids.filter((id) => opened.includes(id)) },
      ids.length,
    );
    setTicked(ticked.filter((id) => !ids.includes(id)));
  }

  function decideAll(status: Verdict): void {
    if (decisions.busy || !window.confirm(t(`confirm.${status}`, { count: all[status] }))) return;
    decisions.decide({ status, posts: filter, seen, opened: [] }, all[status]);
  }

  function undo(): void {
    if (!undoable || decisions.busy) return;
    // Only someone who has just taken it off the list of approved posts knows that it would go back there.
    const knowingly = filter.view === "approved" && decisions.report.made === undoable.id;
    const count = undoable.republishes;
    if (count === 0 || knowingly || window.confirm(t("confirm.undo", { count }))) decisions.undo(undoable);
  }

  function moveTo(to: number): void {
    const within = Math.max(0, Math.min(to, posts.length - 1));
    setPlace(within);
    (list.current?.children[within] as HTMLElement | undefined)?.focus();
  }

  const open = (id: string): void => setOpened([...opened, id]);
  const tick = (id: string): void =>
    setTicked(ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked, id]);
  const aimedAt = selected.length > 0 || !current ? selected : [current];

  return (
    <div>
      <Shortcuts
        next={() => moveTo(index + 1)}
        previous={() => moveTo(index - 1)}
        approve={() => decide("A", aimedAt)}
        reject={() => decide("R", aimedAt)}
        select={() => current && tick(current.id)}
        read={() => current && open(current.id)}
        undo={undo}
        search={focusSearch}
      />
      <BulkButtons scope="all" counts={all} busy={decisions.busy} onDecide={decideAll} />
      {posts.length === 0 && (
        <NoRows>
          {t(
            filter.search || filter.kind || filter.language || !firstPage
              ? "empty.search"
              : `empty.${filter.view}`,
          )}
        </NoRows>
      )}
      <ul
        ref={list}
        aria-label={t(`views.${filter.view}`)}
        aria-busy={decisions.busy}
        className="divide-y divide-rule"
      >
        {posts.map((post, at) => (
          <QueueRow
            key={post.id}
            post={post}
            current={post === current}
            opened={opened.includes(post.id)}
            selected={ticked.includes(post.id)}
            underWay={decisions.underWay.includes(post.id)}
            onFocus={() => setPlace(at)}
            onOpen={() => open(post.id)}
            onSelect={() => tick(post.id)}
            onDecide={(status) => decide(status, [post])}
          />
        ))}
      </ul>
      <div className="pb-6">
        <Pager
          older={queue.next ? addressOf(filter, queue.next) : undefined}
          newest={firstPage ? undefined : addressOf(filter)}
          words={pager}
        />
      </div>
      <DecisionBar decisions={decisions} lastDecision={undoable} onUndo={undo}>
        {selected.length > 0 && (
          <>
            <BulkButtons
              scope="selected"
              counts={{ A: changeable("A", selected).length, R: changeable("R", selected).length }}
              busy={decisions.busy}
              onDecide={(status) => decide(status, selected)}
            />
            {mayErase && selected.every(({ imported }) => imported) && (
              <ActionButton
                look="danger"
                className="w-full"
                endpoint="/api/admin/moderation/erase"
                body={{ posts: selected.map(({ id }) => id) }}
                confirm={t("confirm.erase", { count: selected.length })}
              >
                {t("erase")}
              </ActionButton>
            )}
          </>
        )}
      </DecisionBar>
    </div>
  );
}
