"use client";

import type { ReactElement, ReactNode } from "react";
import { CheckboxGroup } from "@/components/forms/checkbox-group";
import { TextArea, TextField } from "@/components/forms/fields";
import { SubmitButton } from "@/components/forms/submit-button";
import { Thanks } from "@/components/forms/thanks";
import { VisitorForm } from "@/components/forms/visitor-form";
import { Actions } from "@/components/ui/page";
import type { Messages } from "@/lib/i18n/translator";

interface Props {
  words: Messages["volunteer"]["form"];
  /** The next step, for the thank-you. */
  next: ReactNode;
}

export function VolunteerForm({ words, next }: Props): ReactElement {
  return (
    <VisitorForm
      endpoint="/api/volunteers"
      schema={async () => (await import("@/lib/features/volunteers/schema")).volunteerForm}
      // Tells a group of checkboxes from a single one.
      values={{ ways: [], languages: [] }}
      draft="volunteer"
      advice
      thanks={() => (
        <Thanks heading={words.thanks} next={next}>
          <p>{words.thanksText}</p>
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
      <p className="text-ink-soft">{words.private}</p>
      <Actions>
        <SubmitButton>{words.send}</SubmitButton>
      </Actions>
    </VisitorForm>
  );
}
