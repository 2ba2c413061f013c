"use client";

import { lazy, type ReactElement, Suspense, useState } from "react";
import { Alert } from "@/components/ui/alert";
import { Button, ButtonLink, NEW_TAB } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import { Spinner } from "@/components/ui/spinner";
import type { Share } from "@/lib/common/share-links";

const SupportDialog = lazy(() => import("./support-dialog"));
const LegislatorDialog = lazy(() => import("./legislator-dialog"));

interface Props {
  /** For the support page; the new message's id is added to its address. */
  share: Share;
  finderUrl: string;
  governorUrl: string;
  /** Whether a notice stands in place of the button that adds a message. */
  paused: boolean;
  words: Record<"add" | "paused" | "representatives" | "governor", string>;
}

export function SupportActions({ share, finderUrl, governorUrl, paused, words }: Props): ReactElement {
  const [open, setOpen] = useState<"support" | "legislators" | null>(null);
  const close = (): void => setOpen(null);
  return (
    <div className="grid gap-3 sm:grid-cols-2 print:hidden">
      {paused ? (
        <Alert tone="warning" className="col-span-full">
          {words.paused}
        </Alert>
      ) : (
        <Button
          aria-haspopup="dialog"
          onClick={() => setOpen("support")}
          className="col-span-full min-h-13 text-lg"
        >
          {words.add}
        </Button>
      )}
      {finderUrl && (
        <Button look="secondary" aria-haspopup="dialog" onClick={() => setOpen("legislators")}>
          {words.representatives}
        </Button>
      )}
      {governorUrl && (
        <ButtonLink look="secondary" href={governorUrl} {...NEW_TAB}>
          {words.governor}
          <Icon name="outside" className="size-4" />
        </ButtonLink>
      )}
      <Suspense fallback={<Spinner />}>
        {open === "support" && <SupportDialog share={share} onClose={close} />}
        {open === "legislators" && <LegislatorDialog finderUrl={finderUrl} onClose={close} />}
      </Suspense>
    </div>
  );
}
