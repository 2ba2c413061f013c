"use client";

import { lazy, type ReactElement, type ReactNode, Suspense, useState } from "react";
import { OnDemand, onDemand } from "@/components/ui/on-demand";
import { useScripted } from "@/components/ui/use-scripted";
import type { Occurrence } from "@/lib/common/occurrences";
import type { CalendarWords } from "./calendar-toolbar";
import type { DialogWords } from "./event-dialog";

// If its script cannot be fetched, the list stays.
const CalendarView = lazy(() =>
  import("./calendar-view").then(
    ({ default: view }) => ({ default: view }),
    () => ({ default: (): ReactElement => <></> }),
  ),
);
const EventDialog = onDemand(() => import("./event-dialog"));

interface Props {
  calendarUrl: string;
  hashtag: string;
  words: CalendarWords;
  dialogWords: DialogWords;
  /** The list that the server rendered. It shows until the calendar has its events. */
  children: ReactNode;
}

export function LiveCalendar(props: Props): ReactElement {
  const { calendarUrl, hashtag, words, dialogWords, children } = props;
  const inBrowser = useScripted();
  const [open, setOpen] = useState<Occurrence | null>(null);
  return (
    // The room is kept from the start, so that nothing in sight moves when the calendar arrives.
    <div className="group/calendar relative mt-8 min-h-[26rem] border-t border-ink pt-5 md:min-h-[44rem] noscript:min-h-0">
      <Suspense>
        {inBrowser && <CalendarView calendarUrl={calendarUrl} words={words} onSelect={setOpen} />}
      </Suspense>
      <div className="group-has-data-loaded/calendar:hidden">{children}</div>
      <OnDemand key={open?.id}>
        {open && (
          <EventDialog
            occurrence={open}
            {...{ calendarUrl, hashtag }}
            words={dialogWords}
            onClose={() => setOpen(null)}
          />
        )}
      </OnDemand>
    </div>
  );
}
