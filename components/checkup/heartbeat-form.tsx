"use client";

import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { SavingForm } from "@/components/admin/saving-form";
import { TextField } from "@/components/forms/fields";
import { heartbeatForm } from "@/lib/features/operations/checkup/schema";

export function HeartbeatForm(): ReactElement {
  const t = useTranslations("checkup.heartbeat");
  return (
    <SavingForm endpoint="/api/admin/heartbeat" schema={heartbeatForm} button={t("save")} saved={t("saved")}>
      <TextField name="url" label={t("label")} inputMode="url" autoComplete="off" autoCapitalize="none" />
    </SavingForm>
  );
}
