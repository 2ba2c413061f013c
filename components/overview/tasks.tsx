import type { ReactElement, ReactNode } from "react";
import { Disclosure } from "@/components/admin/disclosure";
import { LinkedRow } from "@/components/admin/link-list";
import { Rows } from "@/components/admin/rows";
import { Section } from "@/components/admin/section";
import { Icon } from "@/components/ui/icon";
import type { Site } from "@/lib/features/content/site/schema";

/** Something to do: on another page, or by answering a panel here. A `long` panel waits to be opened. */
export type Task = { label: string } & (
  { href: string; note?: string } | { panel: ReactNode; long?: boolean }
);

interface Props {
  tasks: Task[];
  /** The page has room for three, or for the first one's panel to stand open. */
  roomy: boolean;
  site: Site;
}

export const standsOpen = (task?: Task): boolean => !!task && "panel" in task && !task.long;

function TaskRow({ task, open }: { task: Task; open: boolean }): ReactElement {
  if ("href" in task) return <LinkedRow {...task} />;
  if (open) return <li className="py-3 *:mb-0">{task.panel}</li>;
  return (
    <li>
      <details className="*:not-first:mb-3">
        <summary className="flex min-h-14 items-center justify-between gap-3 py-2 font-serif text-xl leading-snug font-medium [&::-webkit-details-marker]:hidden">
          <span className="min-w-0">{task.label}</span>
          <Icon name="down" className="size-5 [[open]>summary>&]:rotate-180" />
        </summary>
        {task.panel}
      </details>
    </li>
  );
}

/** The first few of `tasks`, which come by urgency. The rest are folded away. */
export function Tasks({ tasks, roomy, site: { t } }: Props): ReactElement | null {
  if (tasks.length === 0) return null;
  const open = roomy && standsOpen(tasks[0]);
  const shown = open ? 1 : roomy ? 3 : 2;
  const rows = tasks.map((task, place) => <TaskRow key={place} task={task} open={open && place === 0} />);
  return (
    <Section heading={t("overview.next.heading")}>
      <Rows>{rows.slice(0, shown)}</Rows>
      {rows.length > shown && (
        <Disclosure label={t("overview.next.more", { count: rows.length - shown })} className="mt-1!">
          <Rows>{rows.slice(shown)}</Rows>
        </Disclosure>
      )}
    </Section>
  );
}
