"use client";

import { type ReactElement, type ReactNode, use } from "react";
import { Button } from "@/components/ui/button";
import { useCommon } from "@/components/ui/common";
import { useScripted } from "@/components/ui/use-scripted";
import { FormState } from "./form-state";

export function SubmitButton({
  children,
  disabled,
}: {
  children: ReactNode;
  disabled?: boolean;
}): ReactElement {
  const { words } = useCommon();
  const { sending } = use(FormState);
  const scripted = useScripted();
  return (
    <>
      <Button type="submit" disabled={disabled || !scripted} aria-disabled={sending || undefined}>
        {sending ? words.sending : children}
      </Button>
      <noscript>{words.needsScript}</noscript>
    </>
  );
}
