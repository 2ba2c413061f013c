import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Checkbox, TextField } from "@/components/forms/fields";

/** Who a message or a memory is from. */
export function AuthorFields(): ReactElement {
  const t = useTranslations("support.form");
  return (
    <>
      <div className="grid gap-5 sm:grid-cols-2">
        <TextField name="firstName" label={t("firstName")} autoComplete="given-name" />
        <TextField name="lastName" label={t("lastName")} autoComplete="family-name" />
      </div>
      <Checkbox name="anon" label={t("anon")} />
      <TextField name="email" label={t("email")} hint={t("emailHint")} type="email" autoComplete="email" />
    </>
  );
}
