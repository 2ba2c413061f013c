import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { CopyButton } from "@/components/admin/copy-button";
import { PrintButton } from "@/components/calendar/print-button";
import { Alert, takeFocus } from "@/components/ui/alert";
import { Button } from "@/components/ui/button";
import { Actions } from "@/components/ui/page";
import type { Lang } from "@/lib/common/language";
import type { Messages } from "@/lib/i18n/translator";

export interface NewKey {
  recoveryKey: string;
  store?: { endpoint: string; bucket: string } | null;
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
  const title = languages.map((words) => words.title).join(" · ");
  // Without a store there is a line to fill in by hand.
  const place = (["endpoint", "bucket"] as const).map(
    (name) => `${t(`fields.${name}`)}: ${store?.[name] ?? "_".repeat(16)}`,
  );

  function save(): void {
    const steps = languages.flatMap((words) => [
      "",
      words.what,
      words.ifLost,
      words.install,
      words.press,
      words.enter,
      words.age,
    ]);
    // As comments, so that `age -i` reads this file as it is.
    const notes = [title, about, ...place, ...steps].map((line) => `# ${line.replace(/\n/g, " ")}\n`);
    const href = URL.createObjectURL(
      new Blob([...notes, `\n${recoveryKey}\n`], { type: "text/plain;charset=utf-8" }),
    );
    Object.assign(document.createElement("a"), { href, download: "presente-recovery-key.txt" }).click();
  }

  return (
    <div className="space-y-5">
      <Alert ref={takeFocus} tone="warning" className="print:hidden">
        {t("saving.once")}
      </Alert>
      <div className="space-y-3 border border-ink p-4 wrap-anywhere">
        <h2 className="font-serif text-2xl">{title}</h2>
        <p
          translate="no"
          className="font-mono text-lg font-semibold tracking-wider break-all select-all print:text-3xl"
        >
          {recoveryKey}
        </p>
        {[about, ...place].map((line) => (
          <p key={line}>{line}</p>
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
            <li>{words.install}</li>
            <li>{words.press}</li>
            <li>{words.enter}</li>
          </ol>
          <p className="text-ink-soft">{words.age}</p>
        </div>
      ))}
    </div>
  );
}
