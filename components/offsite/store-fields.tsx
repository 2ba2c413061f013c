"use client";

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { TextField } from "@/components/forms/fields";
import { PasswordField } from "@/components/forms/password-field";

export const AS_TYPED = {
  autoCapitalize: "none",
  autoCorrect: "off",
  autoComplete: "off",
  spellCheck: false,
};

/** The inputs for `storeFields`. */
export function StoreFields(): ReactElement {
  const t = useTranslations("offsite.fields");
  return (
    <>
      <TextField
        name="endpoint"
        label={t("endpoint")}
        hint={t("endpointHint")}
        inputMode="url"
        {...AS_TYPED}
      />
      <TextField name="bucket" label={t("bucket")} {...AS_TYPED} />
      <TextField name="keyId" label={t("keyId")} {...AS_TYPED} />
      {/* So that the browser fills in no password of this site's. */}
      <PasswordField name="secret" label={t("secret")} hint={t("secretHint")} autoComplete="new-password" />
      <TextField name="region" label={t("region")} hint={t("regionHint")} {...AS_TYPED} />
    </>
  );
}
