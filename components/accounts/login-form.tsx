"use client";

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { TextField } from "@/components/forms/fields";
import { Form, SubmitButton } from "@/components/forms/form";
import { sendWithCaptcha } from "@/components/forms/send";
import { Actions } from "@/components/ui/page";
import { loginForm } from "@/lib/features/accounts/schema";

export function LoginForm({ next }: { next: string }): ReactElement {
  const t = useTranslations("accounts");
  return (
    <Form
      schema={() => loginForm}
      onSubmit={async (login) => {
        await sendWithCaptcha("/api/auth/login", login);
        location.replace(next);
      }}
    >
      <TextField
        name="username"
        label={t("username")}
        hint={t("login.usernameHint")}
        autoComplete="username"
        autoCapitalize="none"
      />
      <TextField name="password" label={t("password")} type="password" autoComplete="current-password" />
      <Actions>
        <SubmitButton>{t("login.submit")}</SubmitButton>
      </Actions>
    </Form>
  );
}
