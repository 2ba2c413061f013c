import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { ActionButton } from "@/components/admin/action-button";
import { Revisions } from "@/components/editor/revisions";
import { TranslationNotice } from "@/components/editor/translation-notice";
import { EntryForm } from "@/components/timeline/entry-form";
import { Actions, Page } from "@/components/ui/page";
import { listRevisions } from "@/lib/features/history/queries";
import { titled } from "@/lib/features/site/metadata";
import { getSite } from "@/lib/features/site/queries";
import { findEntry } from "@/lib/features/timeline/queries";
import { entryTranslationNeed, type EntryValues } from "@/lib/features/timeline/schema";
import { messages } from "@/lib/i18n/messages";
import { langOf, type PageProps } from "@/lib/i18n/page-params";
import { requirePage } from "@/lib/server/require-page";

export const generateMetadata = titled("adminTimelineEntry", "editor.timeline.heading");

const BLANK = {
  day: "",
  title: { en: "", es: "" },
  body: { en: "", es: "" },
  videoUrl: "",
  sourceUrl: "",
  version: 0,
};

export default async function EditEntry(props: PageProps<{ id: string }>): Promise<ReactElement> {
  const lang = await langOf(props);
  await requirePage("adminTimelineEntry", lang);
  const [site, { id }] = await Promise.all([getSite(lang), props.params]);
  const words = messages[lang].editor.timeline;
  const list = site.path("adminTimeline");
  if (id === "new") {
    return (
      <Page title={words.add} wide>
        <EntryForm entry={BLANK} list={list} />
      </Page>
    );
  }

  const entry = await findEntry(id);
  if (!entry) redirect(list);
  const { version, day, sample } = entry;
  return (
    <Page title={words.heading} intro={sample && words.replacesSample} wide>
      <TranslationNotice
        need={entryTranslationNeed(entry)}
        lang={lang}
        endpoint="/api/admin/timeline/confirm"
        body={{ id, version }}
      />
      <EntryForm entry={sample ? { ...BLANK, id, day } : entry} list={list} />
      <Actions className="mt-8">
        <ActionButton
          endpoint="/api/admin/timeline/delete"
          body={{ id }}
          look="danger"
          confirm={words.confirmDelete}
        >
          {words.delete}
        </ActionButton>
      </Actions>
      <Revisions
        site={site}
        revisions={await listRevisions<EntryValues>(`timeline:${id}`)}
        wordsOf={({ title, body }) => [title.es, body.es, title.en, body.en]}
        endpoint="/api/admin/timeline"
        bodyOf={(values) => ({ ...values, id, version })}
      />
    </Page>
  );
}
