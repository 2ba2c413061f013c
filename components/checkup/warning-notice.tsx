import type { ReactElement } from "react";
import { Alert } from "@/components/ui/alert";
import type { Warning } from "@/lib/features/operations/checkup/schema";

export function WarningNotice({ warning }: { warning: Warning | null }): ReactElement | null {
  if (!warning) return null;
  return (
    <Alert tone={warning.state === "full" ? "danger" : "warning"} heading={warning.heading} className="mb-4">
      <p className="wrap-anywhere">{warning.says}</p>
      <p>{warning.next}</p>
    </Alert>
  );
}
