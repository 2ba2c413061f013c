"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, use, useState } from "react";
import { Form, SubmitRow } from "@/components/forms/form";
import { Alert, takeFocus } from "@/components/ui/alert";
import { api } from "@/components/ui/api";
import { storeSchema } from "@/lib/features/operations/offsite/schema";
import { ShowKey } from "./recovery-key";
import { StoreFields } from "./store-fields";

/** Tries a store, and saves it if it works. */
export function StoreForm({
  stored,
}: {
  stored?: { endpoint: string; bucket: string; keyId: string };
}): ReactElement {
  const t = useTranslations("offsite");
  const [router, show] = [useRouter(), use(ShowKey)];
  const [saved, setSaved] = useState(false);
  return (
    <Form
      schema={() => storeSchema}
      values={stored}
      onSubmit={async (store) => {
        setSaved(false);
        const { recoveryKey } = await api("POST", "/api/admin/offsite", store);
        // No refresh now: one that failed would reload the page, and lose the key.
        if (recoveryKey) return show({ recoveryKey, store });
        setSaved(true);
        router.refresh();
      }}
    >
      <StoreFields />
      <SubmitRow label={t("connect")} />
      {saved && (
        <Alert ref={takeFocus} tone="success">
          {t("change.saved")}
        </Alert>
      )}
    </Form>
  );
}
