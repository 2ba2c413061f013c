"use client";

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { useFormContext, useWatch } from "react-hook-form";
import { Checkbox, Select, TextArea, TextField } from "@/components/forms/fields";
import { PictureField } from "@/components/pictures/picture-field";
import { useCommon } from "@/components/ui/common";
import { LOCALES, otherLang } from "@/lib/common/language";
import { zoneName } from "@/lib/common/occurrences";
import {
  type EventFields as Fields,
  type EventForm,
  REPEATS,
  SCOPES,
} from "@/lib/features/campaign/calendar/schema";

type Texts = Exclude<keyof Fields, "allDay"> | "repeat" | "until";

/** The server renders a field with its stored value, so that the form is not blank until its script comes. */
function field(name: Texts, stored?: EventForm): { name: string; defaultValue?: string } {
  return { name, defaultValue: stored?.[name] };
}

/** Which dates of a series an edit of one of them is for. */
export function ScopeField(): ReactElement {
  const t = useTranslations("calendar.form");
  const { register } = useFormContext();
  return (
    <fieldset>
      <legend className="font-semibold">{t("scope")}</legend>
      {SCOPES.map((scope) => (
        <label key={scope} className="flex min-h-11 cursor-pointer items-center gap-3">
          <input
            type="radio"
            value={scope}
            defaultChecked={scope === "this"}
            className="size-6 shrink-0 accent-ink"
            {...register("scope")}
          />
          {t(`scopes.${scope}`)}
        </label>
      ))}
    </fieldset>
  );
}

export function PastWords(): ReactElement {
  const t = useTranslations("calendar.form");
  const scope = useWatch<EventForm, "scope">({ name: "scope" });
  return (
    <div hidden={scope === "this"}>
      <Checkbox name="pastWords" label={t("pastWords")} hint={t("pastWordsHint")} />
    </div>
  );
}

export function EventFields({ zone, stored }: { zone: string; stored?: EventForm }): ReactElement {
  const t = useTranslations("calendar");
  const { lang } = useCommon();
  const [allDay, repeat, scope] = useWatch<EventForm, ["allDay", "repeat", "scope"]>({
    name: ["allDay", "repeat", "scope"],
  });
  const repeating = scope !== "this" && repeat !== "none";
  // The writer's own language comes first.
  const [own, other] = lang === "en" ? (["En", "Es"] as const) : (["Es", "En"] as const);
  return (
    <>
      <TextField {...field(`title${own}`, stored)} label={t(`form.title${own}`)} hint={t("form.titleHint")} />
      <TextField {...field(`title${other}`, stored)} lang={otherLang(lang)} label={t(`form.title${other}`)} />
      <TextField {...field("startDate", stored)} type="date" label={t("form.startDate")} />
      <Checkbox name="allDay" defaultChecked={stored?.allDay} label={t("form.allDay")} />
      <div hidden={allDay} className="grid gap-5 sm:grid-cols-2">
        <TextField
          {...field("startTime", stored)}
          type="time"
          label={t("form.startTime")}
          hint={t("form.zoneHint", { zone: zoneName(zone, lang) })}
        />
        <TextField {...field("endTime", stored)} type="time" label={t("form.endTime")} />
      </div>
      {scope !== "this" && <RepeatFields stored={stored} />}
      <TextField
        {...field("endDate", stored)}
        type="date"
        label={t(repeating ? "form.firstEnds" : "form.endDate")}
        hint={t(repeating ? "form.firstEndsHint" : "form.endDateHint")}
      />
      <TextField {...field("location", stored)} label={t("form.location")} hint={t("form.locationHint")} />
      <TextArea {...field(`description${own}`, stored)} label={t(`form.description${own}`)} />
      <TextArea
        {...field(`description${other}`, stored)}
        lang={otherLang(lang)}
        label={t(`form.description${other}`)}
      />
      <PictureField name="picture" label={t("form.picture")} />
      {scope !== "this" && (
        <Checkbox
          name="pinned"
          defaultChecked={stored?.pinned}
          label={t("form.pinned")}
          hint={t("form.pinnedHint")}
        />
      )}
    </>
  );
}

/** The choices are worded for the date that is typed. */
function RepeatFields({ stored }: { stored?: EventForm }): ReactElement {
  const t = useTranslations("calendar.form");
  const { lang } = useCommon();
  const [repeat, startDate] = useWatch<EventForm, ["repeat", "startDate"]>({ name: ["repeat", "startDate"] });
  const date = new Date(Date.parse(startDate) || 0);
  const values = {
    day: date.getUTCDate(),
    week: String(Math.ceil(date.getUTCDate() / 7)),
    weekday: date.toLocaleDateString(LOCALES[lang], { weekday: "long", timeZone: "UTC" }),
  };
  const offered = REPEATS.filter((choice) => {
    if (choice === "imported") return stored?.repeat === "imported";
    if (choice === repeat || !choice.startsWith("monthly")) return true;
    return startDate && (choice !== "monthlyLast" || values.week === "4");
  });
  const choices = offered.map((choice) => [choice, t(`repeats.${choice}`, values)]);
  return (
    <>
      <Select {...field("repeat", stored)} label={t("repeat")} choices={choices} />
      {repeat !== "none" && <TextField {...field("until", stored)} type="date" label={t("until")} />}
    </>
  );
}
