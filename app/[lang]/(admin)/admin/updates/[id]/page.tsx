import { redirect } from "next/navigation";
import type { ReactElement } from "react";
import { ActionButton } from "@/components/admin/action-button";
import { Revisions } from "@/components/editor/revisions";
import { TranslationNotice } from "@/components/editor/translation-notice";
import { ButtonLink } from "@/components/ui/button";
import { Actions, Page } from "@/components/ui/page";
import { UpdateForm } from "@/components/updates/update-form";
import { dayIn } from "@/lib/common/dates";
import { listRevisions } from "@/lib/features/history/queries";
import { titled } from "@/lib/features/site/metadata";
import { getSite } from "@/lib/features/site/queries";
import { findUpdate, updateTranslationNeed } from "@/lib/features/updates/queries";
import type { UpdateValues } from "@/lib/features/updates/schema";
import { messages } from "@/lib/i18n/messages";
import { langOf, type PageProps } from "@/lib/i18n/page-params";
import { requirePage } from "@/lib/server/require-page";
import { Mailing } from "./mailing";

export const generateMetadata = titled("adminUpdate", "updates.admin.edit");

const BLANK = { title: { en: "", es: "" }, body: { en: "", es: "" }, published: false, version: 0 };

export default async function EditUpdate(props: PageProps<{ id: string }>): Promise<ReactElement> {
  const lang = await langOf(props);
  await requirePage("adminUpdate", lang);
  const [site, { id }] = await Promise.all([getSite(lang), props.params]);
  const { admin: words, all } = messages[lang].updates;
  if (id === "new") {
    return (
      <Page title={words.add} wide>
        <UpdateForm update={{ ...BLANK, day: dayIn(site.settings.TIME_ZONE, new Date()) }} />
      </Page>
    );
  }

  const update = await findUpdate(id);
  if (!update) redirect(site.path("adminUpdates"));
  const { version, day, title, body, published } = update;
  return (
    <Page title={words.edit} intro={published ? words.isPublished : words.isDraft} wide>
      <TranslationNotice
        need={updateTranslationNeed(update)}
        lang={lang}
        endpoint="/api/admin/updates/confirm"
        body={{ id, version }}
      />
      <UpdateForm update={{ id, version, day, title, body, published }} />
      <Mailing site={site} update={update} />
      <Actions className="mt-12 border-t border-rule pt-6">
        <ButtonLink look="secondary" href={site.path("adminUpdates")}>
          {all}
        </ButtonLink>
        {published ? (
          <ButtonLink look="secondary" href={site.path("update", id)}>
            {words.see}
          </ButtonLink>
        ) : (
          <ActionButton
            endpoint="/api/admin/updates/delete"
            body={{ id }}
            look="danger"
            confirm={words.confirmDelete}
          >
            {words.delete}
          </ActionButton>
        )}
      </Actions>
      <Revisions
        site={site}
        revisions={await listRevisions<UpdateValues>(`update:${id}`)}
        wordsOf={(old) => [old.title.es, old.body.es, old.title.en, old.body.en]}
        endpoint="/api/admin/updates"
        bodyOf={(old) => ({ ...old, id, version, published })}
      />
    </Page>
  );
}
