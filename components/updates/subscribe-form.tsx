"use client";

import { type ReactElement, type ReactNode, useState } from "react";
import { TextField } from "@/components/forms/fields";
import { Form, SubmitButton } from "@/components/forms/form";
import { sendWithCaptcha } from "@/components/forms/send";
import { Alert, takeFocus } from "@/components/ui/alert";
import type { Messages } from "@/lib/i18n/translator";

interface Props {
  words: Messages["updates"]["subscribe"];
  /** Offered with the thanks. */
  next: ReactNode;
}

export function SubscribeForm({ words, next }: Props): ReactElement {
  const [address, setAddress] = useState("");
  if (address) {
    return (
      <div className="space-y-5">
        <Alert ref={takeFocus} tone="success" heading={words.sentHeading}>
          <p>{words.sentText}</p>
          <p className="font-semibold">{address}</p>
        </Alert>
        {next}
      </div>
    );
  }
  return (
    <Form
      schema={async () => (await import("@/lib/features/subscribers/schema")).subscriptionForm}
      onSubmit={async (subscription) => {
        await sendWithCaptcha("/api/updates/subscribe", subscription);
        setAddress(subscription.email);
      }}
    >
      <div className="grid items-end gap-3 sm:grid-cols-[1fr_auto]">
        <TextField name="email" label={words.email} type="email" autoComplete="email" />
        <SubmitButton>{words.button}</SubmitButton>
      </div>
    </Form>
  );
}
