"use client";

import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { TextField } from "@/components/forms/fields";
import { Form, SubmitButton } from "@/components/forms/form";
import { sendWithCaptcha } from "@/components/forms/send";
import { Alert, takeFocus } from "@/components/ui/alert";
import { Actions } from "@/components/ui/page";
import { resetRequest } from "@/lib/features/accounts/schema";

export function ForgotPasswordForm(): ReactElement {
  const t = useTranslations("accounts");
  const [email, setEmail] = useState<string>();
  if (email) {
    return (
      <Alert ref={takeFocus} tone="success" heading={t("forgot.sent")}>
        <p>{t("forgot.sentDetail", { email })}</p>
      </Alert>
    );
  }
  return (
    <Form
      schema={() => resetRequest}
      onSubmit={async (request) => {
        await sendWithCaptcha("/api/auth/forgot_password", request);
        setEmail(request.email);
      }}
    >
      <TextField name="email" label={t("email")} type="email" autoComplete="email" />
      <Actions>
        <SubmitButton>{t("forgot.submit")}</SubmitButton>
      </Actions>
    </Form>
  );
}
