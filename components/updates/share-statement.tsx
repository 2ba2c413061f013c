"use client";

import { lazy, type ReactElement, Suspense, useState } from "react";
import { Button } from "@/components/ui/button";
import { Spinner } from "@/components/ui/spinner";
import type { Share } from "@/lib/common/share-links";

const ShareDialog = lazy(() => import("./share-dialog"));

export function ShareStatement({ label, share }: { label: string; share: Share }): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </Button>
      <Suspense fallback={<Spinner />}>
        {open && <ShareDialog title={label} share={share} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  );
}
