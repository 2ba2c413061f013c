"use client";

import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { type ReactElement, type ReactNode, useState } from "react";
import { Disclosure } from "@/components/admin/disclosure";
import { usePost } from "@/components/admin/use-post";
import { TextField } from "@/components/forms/fields";
import { Form, SubmitRow } from "@/components/forms/form";
import { Alert, takeFocus } from "@/components/ui/alert";
import { api } from "@/components/ui/api";
import { Button } from "@/components/ui/button";
import { Failure } from "@/components/ui/failure";
import {
  type ImportReport,
  KINDS,
  type Report,
  siteForm,
} from "@/lib/features/operations/former-site/schema";

interface Shown {
  step: "preview" | "brought" | "undoPreview" | "undone";
  report: Report & Partial<ImportReport>;
  url?: string;
}

const hasAny = ({ counts, changes = [] }: Shown["report"]): boolean =>
  changes.length > 0 || KINDS.some((kind) => counts[kind] > 0);

function Lines({ label, lines }: { label: string; lines: string[] }): ReactElement | null {
  if (lines.length === 0) return null;
  return (
    <Disclosure open={lines.length <= 5} label={label}>
      <ul className="list-disc space-y-1 pl-5 text-sm wrap-anywhere">
        {lines.map((line, at) => (
          <li key={at}>{line}</li>
        ))}
      </ul>
    </Disclosure>
  );
}

function Outcome({ step, report, children }: Shown & { children: ReactNode }): ReactElement {
  const t = useTranslations("former");
  const { counts, examples = [], notes = [], changes = [], unlisted = [], problems } = report;
  const undoing = step === "undoPreview" || step === "undone";
  const heading = t(hasAny(report) ? `steps.${step}` : undoing ? "nothingToUndo" : "nothingNew");
  return (
    <Alert
      ref={takeFocus}
      tone={step === "brought" || step === "undone" ? "success" : "warning"}
      heading={heading}
    >
      <ul className="space-y-2 empty:hidden">
        {KINDS.filter((kind) => counts[kind] > 0).map((kind) => (
          <li key={kind}>
            <span className="font-semibold">
              {t("count", { what: t(`kinds.${kind}`), count: counts[kind] })}
            </span>
            {examples
              .filter((example) => example.kind === kind)
              .map(({ label }, at) => (
                <p key={at} className="text-sm wrap-anywhere text-ink-soft">
                  {label}
                </p>
              ))}
          </li>
        ))}
      </ul>
      <Lines label={t("changes")} lines={changes} />
      <Lines label={t("unlisted")} lines={unlisted} />
      {unlisted.length > 0 && <p className="text-sm">{t("notes.unlisted")}</p>}
      <Lines label={t(undoing ? "kept" : "notBrought")} lines={problems} />
      {undoing && hasAny(report) && <p className="text-sm">{t("notes.trash")}</p>}
      {notes.map((note) => (
        <p key={note} className="text-sm">
          {note}
        </p>
      ))}
      {children}
    </Alert>
  );
}

export function FormerSite({ imported }: { imported: boolean }): ReactElement {
  const t = useTranslations("former");
  const router = useRouter();
  const { busy, failure, run } = usePost();
  const [shown, setShown] = useState<Shown>();
  const [left, setLeft] = useState(0);

  async function bring(url: string): Promise<void> {
    let report;
    do {
      report = await api("POST", "/api/admin/import_site", { url });
      setLeft(report.left);
    } while (!report.done);
    setShown({ step: "brought", report });
    router.refresh();
  }

  async function undo(preview: boolean): Promise<void> {
    const report = await api("POST", "/api/admin/import_site/undo", { preview });
    setShown({ step: preview ? "undoPreview" : "undone", report });
    if (!preview) router.refresh();
  }

  const offered = shown && hasAny(shown.report) ? shown.step : undefined;
  return (
    <div className="space-y-4">
      <p>{t("intro")}</p>
      <div onChange={() => setShown(undefined)}>
        <Form
          schema={() => siteForm}
          onSubmit={async ({ url }) => {
            setShown(undefined);
            const report = await api("POST", "/api/admin/import_site", { url, preview: true });
            setShown({ step: "preview", report, url });
          }}
        >
          <TextField
            name="url"
            label={t("address")}
            inputMode="url"
            autoCapitalize="none"
            spellCheck={false}
          />
          <SubmitRow label={t("preview")} />
        </Form>
      </div>
      {shown && (
        <Outcome key={shown.step} {...shown}>
          {offered === "preview" && (
            <Button aria-disabled={busy || undefined} onClick={() => run(() => bring(shown.url ?? ""))}>
              {t("bring")}
            </Button>
          )}
          {offered === "undoPreview" && (
            <Button look="danger" aria-disabled={busy || undefined} onClick={() => run(() => undo(false))}>
              {t("remove")}
            </Button>
          )}
          {busy && <p>{t("working", { left })}</p>}
        </Outcome>
      )}
      {failure && <Failure error={failure.error} />}
      {imported && offered !== "undoPreview" && (
        <Button look="secondary" aria-disabled={busy || undefined} onClick={() => run(() => undo(true))}>
          {t("undo")}
        </Button>
      )}
    </div>
  );
}
