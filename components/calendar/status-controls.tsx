"use client";

import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { Alert } from "@/components/ui/alert";
import { api } from "@/components/ui/api";
import { Button } from "@/components/ui/button";
import { useCommon } from "@/components/ui/common";
import { CloseButton, Dialog } from "@/components/ui/dialog";
import { Failure } from "@/components/ui/failure";
import { Actions } from "@/components/ui/page";
import { pathTo } from "@/lib/i18n/routes";

interface Props {
  of: "event" | "occurrence";
  id: string;
  cancelled: boolean;
}

export function StatusControls({ of, id, cancelled }: Props): ReactElement {
  const t = useTranslations("calendar");
  const { lang } = useCommon();
  const router = useRouter();
  const [deleting, setDeleting] = useState(false);
  const [failure, setFailure] = useState<{ error: unknown }>();

  function send(endpoint: string, body: object, then: () => void): void {
    setFailure(undefined);
    api(`/api/admin/${endpoint}`, body).then(then, (error: unknown) => setFailure({ error }));
  }
  // A refresh keeps what is typed in the form above.
  const toggle = (): void => send(`cancel_${of}`, { id, cancelled: !cancelled }, () => router.refresh());
  const remove = (): void =>
    send("delete_event", { id }, () =>
      location.assign(new URL(`${pathTo("adminEvents", lang)}?deleted`, location.href)),
    );

  return (
    <section className="mt-12 space-y-4 border-t border-ink pt-6">
      <h2 className="heading">{t("status.heading")}</h2>
      <p className="text-ink-soft">{t("status.hint")}</p>
      {cancelled && <Alert tone="warning" heading={t("event.cancelledNote")} />}
      {failure && !deleting && <Failure error={failure.error} />}
      <Actions>
        <Button look="secondary" onClick={toggle}>
          {t(cancelled ? "status.restore" : of === "event" ? "status.cancelEvent" : "status.cancelDate")}
        </Button>
        {of === "event" && (
          <Button look="danger" aria-haspopup="dialog" onClick={() => setDeleting(true)}>
            {t("status.delete")}
          </Button>
        )}
      </Actions>
      {deleting && (
        <Dialog title={t("status.delete")} onClose={() => setDeleting(false)}>
          <p className="mb-5">{t("status.deleteWarning")}</p>
          {failure && <Failure error={failure.error} />}
          <Actions className="mt-5">
            <Button look="danger" onClick={remove}>
              {t("status.confirmDelete")}
            </Button>
            <CloseButton onClick={() => setDeleting(false)} />
          </Actions>
        </Dialog>
      )}
    </section>
  );
}
