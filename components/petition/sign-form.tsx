"use client";

import { type ReactElement, type ReactNode, useState } from "react";
import { Checkbox, TextField } from "@/components/forms/fields";
import { Form, SubmitButton } from "@/components/forms/form";
import { sendWithCaptcha } from "@/components/forms/send";
import { Alert, takeFocus } from "@/components/ui/alert";
import { Button } from "@/components/ui/button";
import { Actions } from "@/components/ui/page";
import type { Messages } from "@/lib/i18n/translator";

interface Props {
  words: Messages["petition"]["form"] & Messages["petition"]["byMail"];
  /** The id of the statement on the page. */
  wording: string;
  privacyPath: string;
  next: ReactNode;
}

export function SignForm({ words, wording, privacyPath, next }: Props): ReactElement {
  const [sentFor, setSentFor] = useState("");
  if (sentFor) {
    return (
      <div className="space-y-6">
        <Alert ref={takeFocus} tone="success" heading={words.sentHeading}>
          <p>{words.sentText}</p>
          <p className="font-semibold">{sentFor}</p>
          <p>{words.onlyOnce}</p>
        </Alert>
        <Actions>
          {next}
          <Button look="secondary" onClick={() => setSentFor("")}>
            {words.another}
          </Button>
        </Actions>
      </div>
    );
  }
  return (
    <Form
      schema={async () => (await import("@/lib/features/petition/schema")).signatureForm}
      draft="petition"
      onSubmit={async (signature) => {
        await sendWithCaptcha("/api/petition/signatures", { ...signature, wording });
        setSentFor(signature.email);
      }}
    >
      <p className="font-serif text-xl text-ink-soft">{words.how}</p>
      <div className="grid gap-5 sm:grid-cols-2">
        <TextField name="firstName" label={words.firstName} autoComplete="given-name" />
        <TextField name="lastName" label={words.lastName} autoComplete="family-name" />
      </div>
      <TextField name="email" label={words.email} hint={words.emailHint} type="email" autoComplete="email" />
      <div className="grid gap-5 sm:grid-cols-2">
        <TextField name="city" label={words.city} autoComplete="address-level2" />
        <TextField name="zip" label={words.zip} autoComplete="postal-code" />
      </div>
      <Checkbox name="showName" label={words.showName} hint={words.showNameHint} />
      <Actions>
        <SubmitButton>{words.send}</SubmitButton>
        <a href={privacyPath} className="target link sm:ml-3">
          {words.privacy}
        </a>
      </Actions>
    </Form>
  );
}
