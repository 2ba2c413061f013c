import { useState, useTransition } from "react";
import { api } from "@/components/ui/api";

interface Posting {
  /** True until whatever `then` began is drawn. Meanwhile `post` does nothing. */
  busy: boolean;
  failure?: { error: unknown };
  post: <Answer>(endpoint: string, body: object, then: (answer: Answer) => void) => void;
}

/** For a button that posts without a form. */
export function usePost(): Posting {
  const [busy, startTransition] = useTransition();
  const [failure, setFailure] = useState<{ error: unknown }>();

  function post<Answer>(endpoint: string, body: object, then: (answer: Answer) => void): void {
    if (busy) return;
    setFailure(undefined);
    startTransition(() =>
      api<Answer>(endpoint, body).then(
        (answer) => startTransition(() => then(answer)),
        (error: unknown) => setFailure({ error }),
      ),
    );
  }

  return { busy, failure, post };
}
