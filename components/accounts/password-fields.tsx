"use client";

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { TextField } from "@/components/forms/fields";

export function NewPasswordFields({ label }: { label: string }): ReactElement {
  const t = useTranslations("accounts");
  const input = { type: "password", autoComplete: "new-password" };
  return (
    <>
      <TextField name="password" label={label} hint={t("create.passwordHint")} {...input} />
      <TextField name="confirmPassword" label={t("confirmPassword")} {...input} />
    </>
  );
}

export function CurrentPasswordField({ autoFocus }: { autoFocus?: boolean }): ReactElement {
  const t = useTranslations("accounts");
  return (
    <TextField
      name="currentPassword"
      label={t("currentPassword")}
      type="password"
      autoComplete="current-password"
      autoFocus={autoFocus}
    />
  );
}
