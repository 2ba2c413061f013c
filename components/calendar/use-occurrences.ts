import { useEffect, useState } from "react";
import { api } from "@/components/ui/api";
import { fromListed, type ListedOccurrence, type Occurrence } from "@/lib/common/occurrences";

interface Loading {
  /** The latest that arrived. Absent until the first do. */
  occurrences?: Occurrence[];
  state: "waiting" | "done" | "failed";
  retry: () => void;
}

/** The occurrences between two days, once these are known. */
export function useOccurrences(days?: { from: string; to: string }): Loading {
  const [occurrences, setOccurrences] = useState<Occurrence[]>();
  const [answered, setAnswered] = useState<{ path: string; state: Loading["state"] }>();
  const [attempt, setAttempt] = useState(0);
  const path = days && `/api/calendar/events?from=${days.from}&to=${days.to}`;

  useEffect(() => {
    if (!path) return;
    let wanted = true;
    api<ListedOccurrence[]>(path).then(
      (listed) => {
        if (!wanted) return;
        setOccurrences(listed.map(fromListed));
        setAnswered({ path, state: "done" });
      },
      () => wanted && setAnswered({ path, state: "failed" }),
    );
    return () => {
      wanted = false;
    };
  }, [path, attempt]);

  const state = answered && answered.path === path ? answered.state : "waiting";
  return { occurrences, state, retry: () => setAttempt(attempt + 1) };
}
