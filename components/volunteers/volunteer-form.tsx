"use client";

import type { ReactElement, ReactNode } from "react";
import { CheckboxGroup } from "@/components/forms/checkbox-group";
import { TextArea, TextField } from "@/components/forms/fields";
import { SubmitRow } from "@/components/forms/submit-button";
import { Thanks } from "@/components/forms/thanks";
import { VisitorForm } from "@/components/forms/visitor-form";
import { type Informed, KeepInformed } from "@/components/supporters/keep-informed";
import type { Messages } from "@/lib/i18n/translator";

interface Props {
  words: Omit<Messages["volunteers"]["form"], "ways"> & { ways: Record<string, string> };
  informed: Informed;
  /** The next step, for the thank-you. */
  next: ReactNode;
}

export function VolunteerForm({ words, informed, next }: Props): ReactElement {
  return (
    <VisitorForm
      endpoint="/api/volunteers"
      schema={async () => (await import("@/lib/features/community/volunteers/schema")).volunteerForm}
      // Tells a group of checkboxes from a single one.
      values={{ ways: [], languages: [] }}
      draft="volunteer"
      adds="message"
      thanks={({ email, subscribe }, _, { message: late, subscribe: taken = subscribe }) => (
        <Thanks heading={words.thanks} next={next}>
          <p>{words.thanksText}</p>
          {informed && subscribe && <p>{taken ? (late ?? informed.checkMail) : informed.notTaken}</p>}
          {taken && <p className="font-semibold">{email}</p>}
        </Thanks>
      )}
    >
      <CheckboxGroup name="ways" label={words.how} hint={words.howHint} choices={words.ways} />
      <CheckboxGroup name="languages" label={words.languages} choices={words.spoken} />
      <TextField name="otherLanguages" label={words.otherLanguages} />
      <TextField name="name" label={words.name} autoComplete="name" />
      <TextField name="town" label={words.town} autoComplete="address-level2" />
      <div className="grid gap-5 sm:grid-cols-2">
        <TextField name="email" label={words.email} type="email" autoComplete="email" />
        <TextField name="phone" label={words.phone} type="tel" autoComplete="tel" />
      </div>
      <TextArea name="note" label={words.note} hint={words.noteHint} rows={4} />
      <KeepInformed words={informed} />
      <p className="text-ink-soft">{words.private}</p>
      <SubmitRow label={words.send} />
    </VisitorForm>
  );
}
