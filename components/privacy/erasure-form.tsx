"use client";

import { type ReactElement, useState } from "react";
import { TextField } from "@/components/forms/fields";
import { Form, SubmitButton } from "@/components/forms/form";
import { sendWithCaptcha } from "@/components/forms/send";
import { Alert, takeFocus } from "@/components/ui/alert";
import { Actions } from "@/components/ui/page";
import type { Messages } from "@/lib/i18n/translator";

export function ErasureForm({ words }: { words: Messages["privacy"]["form"] }): ReactElement {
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
      schema={async () => (await import("@/lib/features/privacy/schema")).erasureRequest}
      onSubmit={async (request) => {
        await sendWithCaptcha("/api/privacy/request", request);
        setSent(true);
      }}
    >
      <TextField name="email" label={words.email} hint={words.hint} type="email" autoComplete="email" />
      <Actions>
        <SubmitButton>{words.send}</SubmitButton>
      </Actions>
    </Form>
  );
}
