import type { CalendarApi } from "@fullcalendar/core";
import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import type { Messages } from "@/lib/i18n/translator";

export type CalendarWords = Messages["calendar"]["event"] & Messages["calendar"]["view"];

interface Props {
  title: string;
  view: string;
  calendar: () => CalendarApi | undefined;
  words: CalendarWords;
}

export function CalendarToolbar({ title, view, calendar, words }: Props): ReactElement {
  return (
    <div className="mb-4 flex flex-wrap items-center gap-x-6 gap-y-3">
      <div className="flex w-full items-center md:w-auto md:grow">
        <h2
          aria-live="polite"
          className="min-w-0 grow font-serif text-xl leading-tight font-medium text-balance first-letter:uppercase sm:text-2xl md:text-3xl"
        >
          {title}
        </h2>
        {(["previous", "next"] as const).map((way) => (
          <button
            key={way}
            type="button"
            aria-label={words[way]}
            onClick={() => calendar()?.[way === "next" ? "next" : "prev"]()}
            className="target justify-center hover:bg-paper-deep"
          >
            <Icon name={way} />
          </button>
        ))}
      </div>
      <Button look="secondary" onClick={() => calendar()?.today()} className="px-4!">
        {words.today}
      </Button>
      <div className="ml-auto flex flex-wrap gap-1">
        {(["month", "agenda"] as const).map((name) => (
          <Button
            key={name}
            look={name === view ? "primary" : "secondary"}
            aria-pressed={name === view}
            onClick={() => calendar()?.changeView(name)}
            className="px-4!"
          >
            {words[name]}
          </Button>
        ))}
      </div>
    </div>
  );
}
