"use client";

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { BilingualField } from "@/components/editor/bilingual-field";
import { SaveBar } from "@/components/editor/save-bar";
import { useSave } from "@/components/editor/use-save";
import { TextField } from "@/components/forms/fields";
import { Form } from "@/components/forms/form";
import { useCommon } from "@/components/ui/common";
import { type EditedEntry, entryFormIn } from "@/lib/features/timeline/schema";

export function EntryForm({ entry, list }: { entry: EditedEntry; list: string }): ReactElement {
  const t = useTranslations("editor");
  const { lang } = useCommon();
  const { saved, save } = useSave("/api/admin/timeline", entry.id ? undefined : list);
  const { title, body } = entry;
  return (
    <Form
      schema={() => entryFormIn(lang)}
      values={entry}
      draft={`timeline ${entry.id ?? "new"}`}
      onSubmit={save}
    >
      <div className="max-w-56">
        <TextField name="day" label={t("timeline.day")} type="date" />
      </div>
      <BilingualField name="title" label={t("timeline.title")} />
      <BilingualField name="body" label={t("timeline.body")} kind="prose" />
      <div className="grid gap-5 lg:grid-cols-2">
        <TextField name="videoUrl" label={t("timeline.video")} inputMode="url" />
        <TextField name="sourceUrl" label={t("timeline.source")} inputMode="url" />
      </div>
      <SaveBar
        stored={entry}
        versions={{ version: entry.version }}
        theirs={[entry.day, title.es, body.es, title.en, body.en].filter(Boolean).join("\n\n")}
        saved={saved}
        label={t("save")}
      />
    </Form>
  );
}
