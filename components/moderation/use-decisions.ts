import { useRouter } from "next/navigation";
import { useState } from "react";
import { usePost } from "@/components/admin/use-post";
import type { DecisionRequest } from "@/lib/features/moderation/schema";

type Report = { undone: number } | { passedOver: number } | { error: unknown } | undefined;

export interface Decisions {
  /** True until the queue has been drawn again, so that nothing is decided on a list that is about to move. */
  busy: boolean;
  /** What the last request did beyond what was expected of it. */
  report: Report;
  decide: (request: DecisionRequest, expected: number) => void;
  undo: (decision: number) => void;
}

export function useDecisions(): Decisions {
  const router = useRouter();
  const { busy, failure, post } = usePost();
  const [report, setReport] = useState<Report>();

  function send(endpoint: string, body: object, reportOf: (count: number) => Report): void {
    post<{ count: number }>(`/api/admin/moderation/${endpoint}`, body, ({ count }) => {
      setReport(reportOf(count));
      router.refresh();
    });
  }

  return {
    busy,
    report: failure ?? report,
    decide: (request, expected) =>
      send("decide", request, (count) => (count < expected ? { passedOver: expected - count } : undefined)),
    undo: (decision) => send("undo", { decision }, (undone) => ({ undone })),
  };
}
