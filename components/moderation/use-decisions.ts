import { useRouter } from "next/navigation";
import { useState, useTransition } from "react";
import { api } from "@/components/ui/api";
import type { DecisionRequest } from "@/lib/features/moderation/schema";

export interface Decisions {
  /** True until the queue has been drawn again, so that nothing is decided on a list that is about to move. */
  busy: boolean;
  /** What the last request did beyond what was expected of it. */
  report?: { undone: number } | { passedOver: number } | { error: unknown };
  decide: (request: DecisionRequest, expected: number) => void;
  undo: (decision: number) => void;
}

export function useDecisions(onDone: () => void): Decisions {
  const router = useRouter();
  const [busy, startTransition] = useTransition();
  const [report, setReport] = useState<Decisions["report"]>();

  function send(endpoint: string, body: object, reportOf: (count: number) => Decisions["report"]): void {
    if (busy) return;
    startTransition(() =>
      api<{ count: number }>(`/api/admin/moderation/${endpoint}`, body).then(
        ({ count }) =>
          startTransition(() => {
            setReport(reportOf(count));
            onDone();
            router.refresh();
          }),
        (error: unknown) => setReport({ error }),
      ),
    );
  }

  return {
    busy,
    report,
    decide: (request, expected) =>
      send("decide", request, (count) => (count < expected ? { passedOver: expected - count } : undefined)),
    undo: (decision) => send("undo", { decision }, (undone) => ({ undone })),
  };
}
