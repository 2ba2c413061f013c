"use client";

import { createContext, type ReactElement, type ReactNode, useState } from "react";
import type { Informed } from "@/components/supporters/keep-informed";
import type { Messages } from "@/lib/i18n/translator";

export interface ComingOffer {
  words: Messages["coming"]["form"];
  asksEmail: boolean;
  informed: Informed;
  /** The next step, for the thank-you. */
  next: ReactNode;
}

/** By occurrence: what this visitor was told about their mail. Absent until they say that they are coming. */
type Said = Record<string, { aboutMail?: string } | undefined>;

interface Value extends ComingOffer {
  said: Said;
  setSaid: (said: Said) => void;
}

/** Null while "I'm coming" is switched off. */
export const ComingContext = createContext<Value | null>(null);

/** Remembers what the visitor has said, also when a date's dialog is closed and opened again. */
export function ComingProvider(props: { offer: ComingOffer | null; children: ReactNode }): ReactElement {
  const [said, setSaid] = useState<Said>({});
  return (
    <ComingContext value={props.offer && { ...props.offer, said, setSaid }}>{props.children}</ComingContext>
  );
}
