import { useTranslations } from "next-intl";
import { type ReactElement, useRef, useState } from "react";
import { useFormContext, useWatch } from "react-hook-form";
import { FilePicker, type Picking } from "@/components/editor/file-picker";
import { Button } from "@/components/ui/button";
import { useCommon } from "@/components/ui/common";
import { localize } from "@/lib/common/language";
import { MOST_DOCUMENTS } from "@/lib/features/campaign/questions/schema";

/** The titles of the documents that are attached, by address. */
export type Titles = Partial<Record<string, string>>;

/** The form's `documents`. */
export function Attachments({ titles }: { titles: Titles }): ReactElement {
  const t = useTranslations("questions.admin");
  const [{ lang }, { setValue }] = [useCommon(), useFormContext()];
  const documents = useWatch<{ documents: string[] }, "documents">({ name: "documents" });
  const [picked, setPicked] = useState<Titles>({});
  const [picking, setPicking] = useState(false);
  const group = useRef<HTMLFieldSetElement>(null);
  const change = (next: string[]): void => setValue("documents", [...new Set(next)], { shouldDirty: true });

  const attach: Picking["onPick"] = ({ url, title }) => {
    setPicking(false);
    setPicked({ ...picked, [url]: title && localize(lang, title).text });
    change([...documents, url]);
  };

  function detach(url: string): void {
    change(documents.filter((other) => other !== url));
    group.current?.focus();
  }

  return (
    <fieldset ref={group} tabIndex={-1} className="min-w-0 space-y-2 outline-none">
      <legend className="mb-0 font-semibold">{t("documents")}</legend>
      <p className="text-[0.9375rem] text-ink-soft">{t("documentsHint")}</p>
      {documents.map((url, place) => {
        const title = picked[url] ?? titles[url] ?? t("document", { number: place + 1 });
        return (
          <p key={url} className="flex max-w-2xl flex-wrap items-center justify-between gap-x-3">
            <a href={url} className="target link min-w-0">
              {title}
            </a>
            <Button look="danger" aria-label={`${t("detach")}: ${title}`} onClick={() => detach(url)}>
              {t("detach")}
            </Button>
          </p>
        );
      })}
      {documents.length < MOST_DOCUMENTS && (
        <Button look="secondary" aria-haspopup="dialog" onClick={() => setPicking(true)}>
          {t("attach")}
        </Button>
      )}
      {picking && <FilePicker kind="pdf" onPick={attach} onClose={() => setPicking(false)} />}
    </fieldset>
  );
}
