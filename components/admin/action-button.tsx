"use client";

import { useRouter } from "next/navigation";
import { type ComponentProps, type ReactElement, useState, useTransition } from "react";
import { api } from "@/components/ui/api";
import { Button } from "@/components/ui/button";
import { Failure } from "@/components/ui/failure";

interface Props extends ComponentProps<typeof Button> {
  endpoint: string;
  body: object;
  /** A question to ask first. */
  confirm?: string;
}

/** For an admin page drawn on the server: posts, then draws the page again. */
export function ActionButton({ endpoint, body, confirm, ...button }: Props): ReactElement {
  const router = useRouter();
  const [busy, startTransition] = useTransition();
  const [failure, setFailure] = useState<{ error: unknown }>();

  function act(): void {
    if (busy || (confirm && !window.confirm(confirm))) return;
    setFailure(undefined);
    startTransition(() =>
      api(endpoint, body).then(
        () => startTransition(() => router.refresh()),
        (error: unknown) => setFailure({ error }),
      ),
    );
  }

  return (
    <>
      <Button look="secondary" {...button} aria-disabled={busy || undefined} onClick={act} />
      {failure && (
        <div className="w-full">
          <Failure error={failure.error} />
        </div>
      )}
    </>
  );
}
