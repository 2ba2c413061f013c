"use client";

import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";

export function PrintButton({ children }: { children: string }): ReactElement {
  return (
    <Button className="noscript:hidden" onClick={() => window.print()}>
      {children}
    </Button>
  );
}
