"use client";

import { type ReactElement, type ReactNode, useState } from "react";
import { Alert, takeFocus } from "@/components/ui/alert";
import { api } from "@/components/ui/api";
import { Button } from "@/components/ui/button";
import { Failure } from "@/components/ui/failure";
import { Actions } from "@/components/ui/page";
import type { Messages } from "@/lib/i18n/translator";

interface Props {
  linkKey: string;
  confirmed: boolean;
  words: Messages["coming"]["link"];
  next: ReactNode;
}

/** The two answers that one mailed link allows. Opening its page gives neither. */
export function LinkAnswer({ linkKey, confirmed, words, next }: Props): ReactElement {
  const [outcome, setOutcome] = useState<"busy" | "confirmed" | "left" | { error: unknown }>();

  function answer(coming: boolean): void {
    if (outcome === "busy") return;
    setOutcome("busy");
    api("/api/standouts/confirm", { key: linkKey, coming }).then(
      () => setOutcome(coming ? "confirmed" : "left"),
      (error: unknown) => setOutcome({ error }),
    );
  }

  if (outcome === "confirmed" || outcome === "left") {
    return (
      <div className="space-y-8">
        <Alert ref={takeFocus} tone="success" heading={words[outcome]} />
        {next}
      </div>
    );
  }
  return (
    <div className="space-y-5">
      <p className="font-serif text-xl">{confirmed ? words.onTheList : words.ask}</p>
      {typeof outcome === "object" && <Failure error={outcome.error} />}
      <Actions>
        {!confirmed && <Button onClick={() => answer(true)}>{words.confirm}</Button>}
        <Button look="secondary" onClick={() => answer(false)}>
          {words.leave}
        </Button>
      </Actions>
    </div>
  );
}
