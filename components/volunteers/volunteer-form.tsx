"use client";

import { type ReactElement, type ReactNode, useState } from "react";
import { TextArea, TextField } from "@/components/forms/fields";
import { Form, SubmitButton } from "@/components/forms/form";
import { sendWithCaptcha } from "@/components/forms/send";
import { Alert, takeFocus } from "@/components/ui/alert";
import { Actions } from "@/components/ui/page";
import type { Messages } from "@/lib/i18n/translator";
import { CheckboxGroup } from "./checkbox-group";

interface Props {
  words: Messages["volunteer"]["form"];
  /** The next step, for the thank-you. */
  next: ReactNode;
}

export function VolunteerForm({ words, next }: Props): ReactElement {
  const [sent, setSent] = useState(false);
  return sent ? (
    <div className="space-y-8">
      <Alert ref={takeFocus} tone="success" heading={words.thanks}>
        <p>{words.thanksText}</p>
      </Alert>
      {next}
    </div>
  ) : (
    <Form
      schema={async () => (await import("@/lib/features/volunteers/schema")).volunteerForm}
      draft="volunteer"
      advice
      onSubmit={(offer) => sendWithCaptcha("/api/volunteers", offer).then(() => setSent(true))}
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
    </Form>
  );
}
