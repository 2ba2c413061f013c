"use client";

import { type ReactElement, useState } from "react";
import { TextArea, TextField } from "@/components/forms/fields";
import { Form, SubmitButton } from "@/components/forms/form";
import { sendWithCaptcha } from "@/components/forms/send";
import { Alert, takeFocus } from "@/components/ui/alert";
import { Actions } from "@/components/ui/page";
import type { Messages } from "@/lib/i18n/translator";

export function ContactForm({ words }: { words: Messages["contact"]["form"] }): ReactElement {
  const [sent, setSent] = useState(false);
  if (sent) {
    return (
      <Alert ref={takeFocus} tone="success" heading={words.sentHeading}>
        <p>{words.sentText}</p>
      </Alert>
    );
  }
  return (
    <Form
      schema={async () => (await import("@/lib/features/contact/schema")).contactForm}
      draft="contact"
      advice
      onSubmit={async (submission) => {
        await sendWithCaptcha("/api/email/send", submission);
        setSent(true);
      }}
    >
      <div className="grid gap-5 sm:grid-cols-2">
        <TextField name="firstName" label={words.firstName} autoComplete="given-name" />
        <TextField name="lastName" label={words.lastName} autoComplete="family-name" />
      </div>
      <TextField name="email" label={words.email} type="email" autoComplete="email" />
      <TextField name="subject" label={words.subject} />
      <TextArea name="message" label={words.message} rows={7} />
      <Actions>
        <SubmitButton>{words.send}</SubmitButton>
      </Actions>
    </Form>
  );
}
