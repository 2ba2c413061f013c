import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { CopyButton } from "@/components/admin/copy-button";
import { PrintButton } from "@/components/calendar/print-button";
import { Alert, takeFocus } from "@/components/ui/alert";
import { Button } from "@/components/ui/button";
import { Actions } from "@/components/ui/page";
import type { Lang } from "@/lib/common/language";
import { tidyStore } from "@/lib/features/operations/offsite/schema";
import type { Messages } from "@/lib/i18n/translator";

const GROUPED = 56;

export interface NewKey {
  recoveryKey: string;
  store?: { endpoint: string; bucket: string; region: string } | null;
}

export interface SheetWords {
  /** The site's name and address, and today. */
  about: string;
  /** The reader's first. */
  languages: ({ lang: Lang } & Messages["offsite"]["sheet"])[];
}

/** The key, where the copies lie, and what to do, in both languages. */
export function Sheet(props: NewKey & SheetWords & { onSaved: () => void }): ReactElement {
  const { recoveryKey, store, about, languages } = props;
  const t = useTranslations("offsite");
  const both = (name: "title" | "account" | "helper"): string =>
    languages.map((words) => words[name]).join(" · ");
  // What the site does not know is a line to fill in by hand.
  const line = (label: string, value = "_".repeat(24)): string => `${label}: ${value}`;
  const region = store && store.region !== tidyStore({ ...store, region: "" }).region && store.region;
  const facts = [
    about,
    line(t("fields.endpoint"), store?.endpoint),
    line(t("fields.bucket"), store?.bucket),
    ...(region ? [line(t("fields.region"), region)] : []),
    line(both("account")),
    line(both("helper")),
  ];

  function save(): void {
    const text = languages.flatMap(({ what, ifLost, steps, age }) => [
      "",
      what,
      ifLost,
      ...Object.values(steps),
      age,
    ]);
    // As comments, so that `age -i` reads this file as it is.
    const notes = [both("title"), ...facts, ...text].map((note) => `# ${note.replace(/\n/g, " ")}\n`);
    const href = URL.createObjectURL(
      new Blob([...notes, `\n${recoveryKey}\n`], { type: "text/plain;charset=utf-8" }),
    );
    Object.assign(document.createElement("a"), { href, download: "presente-recovery-key.txt" }).click();
  }

  return (
    <div className="space-y-5 print:[header:has(+&)]:hidden">
      <Alert ref={takeFocus} tone="warning" className="print:hidden">
        {t("saving.once")}
      </Alert>
      <div className="space-y-3 border border-ink p-4 wrap-anywhere">
        <h2 className="font-serif text-2xl">{both("title")}</h2>
        <p translate="no" className="font-mono text-lg font-semibold select-all print:text-3xl">
          {/* In fours, to be typed from paper, but with no space that a copy would take along. */}
          {recoveryKey.slice(0, -GROUPED)}
          {recoveryKey
            .slice(-GROUPED)
            .match(/.{4}/g)
            ?.map((group, place) => (
              <span key={place} className="inline-block pl-2">
                {group}
              </span>
            ))}
        </p>
        {facts.map((fact) => (
          <p key={fact}>{fact}</p>
        ))}
      </div>
      <Actions>
        <PrintButton>{t("saving.print")}</PrintButton>
        <Button look="secondary" onClick={save}>
          {t("saving.file")}
        </Button>
        <CopyButton text={recoveryKey}>{t("saving.copy")}</CopyButton>
        <Button look="gold" onClick={props.onSaved}>
          {t("saving.next")}
        </Button>
      </Actions>
      {languages.map((words) => (
        <div key={words.lang} lang={words.lang} className="space-y-2 border-t border-ink pt-4">
          <p>{words.what}</p>
          <p className="font-semibold">{words.ifLost}</p>
          <ol className="list-decimal space-y-1 pl-6">
            {Object.values(words.steps).map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
          <p className="text-ink-soft">{words.age}</p>
        </div>
      ))}
    </div>
  );
}
