import type { ReactElement } from "react";
import { ButtonLink, NEW_TAB } from "@/components/ui/button";
import { Prose } from "@/components/ui/prose";
import type { Site } from "@/lib/features/content/site/schema";

/** What becomes of a private message on this site, as it is set up now. */
export function handlingOf({ words, sendsMail }: Site): string[] {
  const { stored, mailed, notMailed, notified } = words.contact.handling;
  return [stored, sendsMail ? mailed : notMailed, notified];
}

/** Turns a witness away from the forms, and to the lawyer or the Signal number that the family named. */
export function WitnessNote({ site, warning }: { site: Site; warning: string }): ReactElement {
  const words = site.words.contact.witness;
  const [lawyer, signal] = [site.text("lawyer"), site.text("signalUrl").text];
  const named = site.has("contact") && (lawyer.text || signal);
  return (
    <div className="my-6 space-y-2 border-l-4 border-gold bg-paper-deep px-4 py-3">
      <p className="font-semibold">{warning}</p>
      <p>{named ? words.instead : words.alone}</p>
      {named && <Prose text={lawyer} phones />}
      {named && signal && (
        <ButtonLink look="secondary" href={signal} {...NEW_TAB} className="flex-wrap">
          {words.signal} <span>{/#p\/(\+\d+)$/.exec(signal)?.[1]}</span>
        </ButtonLink>
      )}
    </div>
  );
}
