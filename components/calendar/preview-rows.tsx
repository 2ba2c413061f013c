import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Row } from "@/components/admin/rows";
import { Button } from "@/components/ui/button";
import { useCommon } from "@/components/ui/common";
import { optionsOf } from "@/components/ui/dropdown";
import { Tick } from "@/components/ui/tick";
import { formatWhen } from "@/lib/common/occurrences";
import type {
  Choice,
  ImportReport,
  OfferedEvent,
  PreviewedEvent,
} from "@/lib/features/campaign/calendar/importing/schema";

export function OfferedRow(props: {
  event: OfferedEvent;
  choice: Choice;
  onChoose: (choice: Choice) => void;
}): ReactElement {
  const { event, choice } = props;
  const t = useTranslations("calendar");
  const title = event.title || t("event.untitled");
  const marks = [
    // One that lacks its description is offered every time, changed or not.
    event.isNew ? t("preview.new") : !event.chosenBefore && t("preview.changed"),
    event.cancelled && t("event.cancelled"),
    event.repeats && t("admin.repeats"),
    event.over && t("preview.over"),
    event.chosenBefore && t("preview.chosenBefore"),
  ];
  const choices: Choice[] = event.isNew ? ["whole", "bare", "omit"] : ["whole", "bare"];
  return (
    <Row
      kicker={marks.filter(Boolean).join(" · ")}
      title={title}
      titleAs="h3"
      facts={[formatWhen(event, useCommon().lang), event.location]}
    >
      <div
        className={`mt-2 space-y-2 whitespace-pre-line ${choice === "whole" ? "" : "text-ink-soft line-through"}`}
      >
        {event.description && <p>{event.description}</p>}
        {event.otherWords.length > 0 && <p className="font-semibold">{t("preview.otherWords")}</p>}
        {event.otherWords.map((words) => (
          <p key={words}>{words}</p>
        ))}
      </div>
      {event.cut && <p className="mt-3 border-l-4 border-gold pl-3">{t("preview.cut")}</p>}
      {event.mayHoldPasscode && (
        <p className="mt-3 border-l-4 border-gold pl-3">
          <strong>{t("preview.passcode")}</strong>{" "}
          {choice === "bare" && event.location && t("preview.barePlace")}
        </p>
      )}
      <select
        className="input mt-3"
        aria-label={t("preview.choice", { title })}
        value={choice}
        onChange={({ target }) => props.onChoose(target.value as Choice)}
      >
        {optionsOf(choices.map((one) => [one, t(`preview.choices.${one}`)]))}
      </select>
    </Row>
  );
}

export function LeftEvents(props: {
  events: PreviewedEvent[];
  chosen: string[];
  onChoose: (handles: string[]) => void;
}): ReactElement {
  const { events, onChoose } = props;
  const t = useTranslations("calendar");
  const { lang } = useCommon();
  const chosen = new Set(props.chosen);
  return (
    <fieldset className="min-w-0 space-y-3">
      <legend className="font-serif text-2xl font-medium">{t("preview.left")}</legend>
      <p>{t("preview.leftText")}</p>
      {events.length > 3 && (
        <Button look="secondary" onClick={() => onChoose(events.map(({ handle }) => handle))}>
          {t("preview.all")}
        </Button>
      )}
      {events.map(({ handle, ...event }) => (
        <Tick
          key={handle}
          checked={chosen.has(handle)}
          onTick={(on) =>
            onChoose(on ? [...props.chosen, handle] : props.chosen.filter((one) => one !== handle))
          }
        >
          <span className="min-w-0">
            <span className="block font-semibold">{event.title || t("event.untitled")}</span>
            <span className="text-[0.9375rem] text-ink-soft">
              {formatWhen(event, lang)}
              {event.over && ` · ${t("preview.over")}`}
            </span>
          </span>
        </Tick>
      ))}
    </fieldset>
  );
}

export function SkippedEvents({ skipped }: Pick<ImportReport, "skipped">): ReactElement {
  const t = useTranslations("calendar");
  return (
    <ul className="list-disc pl-5 empty:hidden">
      {skipped.map(({ title, reason }, at) => (
        <li key={at}>
          {title || t("event.untitled")}: {t(`import.reasons.${reason}`)}
        </li>
      ))}
    </ul>
  );
}
