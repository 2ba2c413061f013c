import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { Alert } from "@/components/ui/alert";
import type {
  Choices,
  ImportAnswer,
  ImportPreview as Preview,
  ImportReport,
} from "@/lib/features/campaign/calendar/importing/schema";
import { ImportPreview } from "./import-preview";
import { SkippedEvents } from "./preview-rows";

type Send = (step: { preview: true } | Choices) => Promise<ImportAnswer>;

interface Importing {
  /** Sends once for the preview, and again with what is chosen there. */
  begin: (send: Send) => Promise<void>;
  /** The preview, and then the report. Keep it outside any form. */
  outcome: ReactElement;
}

export function useImport(): Importing {
  const t = useTranslations("calendar.import");
  const router = useRouter();
  const [open, setOpen] = useState<{ preview: Preview; send: Send }>();
  const [report, setReport] = useState<ImportReport>();

  async function take(send: Send, step: Parameters<Send>[0]): Promise<void> {
    setReport(undefined);
    const answer = await send(step);
    if ("preview" in answer) return setOpen({ preview: answer.preview, send });
    setOpen(undefined);
    setReport(answer);
    router.refresh();
  }

  const outcome = (
    <>
      {open && (
        <ImportPreview
          preview={open.preview}
          onConfirm={(choices) => take(open.send, choices)}
          onClose={() => setOpen(undefined)}
        />
      )}
      {report && (
        <Alert
          className="w-full"
          tone={report.skipped.length > 0 ? "warning" : "success"}
          heading={t("report", { ...report, skipped: report.skipped.length })}
        >
          {!!report.removed && <p>{t("removed", { removed: report.removed })}</p>}
          <SkippedEvents skipped={report.skipped} />
        </Alert>
      )}
    </>
  );
  return { begin: (send) => take(send, { preview: true }), outcome };
}
