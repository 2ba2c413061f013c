import { useTranslations } from "next-intl";
import type { ReactElement, ReactNode } from "react";
import { Failure } from "@/components/ui/failure";
import type { UndoableDecision } from "@/lib/features/moderation/schema";
import type { Decisions } from "./use-decisions";

interface Props {
  decisions: Decisions;
  lastDecision: UndoableDecision | null;
  /** The buttons for the ticked posts, if there are any. */
  children: ReactNode;
}

/** Stays under the thumb while the list scrolls. */
export function DecisionBar({ decisions, lastDecision, children }: Props): ReactElement {
  const t = useTranslations("desk");
  const { busy, report, undo } = decisions;
  const shown = children || lastDecision || report;
  return (
    <div className={shown ? "sticky bottom-0 -mx-5 space-y-1 border-t border-ink bg-paper px-5 py-1" : ""}>
      {report && "error" in report && <Failure error={report.error} />}
      <div className="flex items-center justify-between gap-3">
        <div role="status" className="text-sm">
          {report && "undone" in report && <p>{t("undone", { count: report.undone })}</p>}
          {report && "passedOver" in report && <p>{t("passedOver", { count: report.passedOver })}</p>}
          {lastDecision && (
            <p>{t(lastDecision.status === "A" ? "last.A" : "last.R", { count: lastDecision.count })}</p>
          )}
        </div>
        {lastDecision && (
          <button
            type="button"
            aria-disabled={busy || undefined}
            onClick={() => undo(lastDecision.id)}
            className="target link shrink-0 font-semibold aria-disabled:opacity-60"
          >
            {t("undo")}
          </button>
        )}
      </div>
      {children}
    </div>
  );
}
