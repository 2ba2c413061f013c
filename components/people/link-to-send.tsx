"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, useState, useTransition } from "react";
import { CopyButton } from "@/components/admin/copy-button";
import { Alert, takeFocus } from "@/components/ui/alert";
import { api } from "@/components/ui/api";
import { Button, ButtonLink, NEW_TAB } from "@/components/ui/button";
import { Failure } from "@/components/ui/failure";
import { Actions } from "@/components/ui/page";
import { shareLinks } from "@/lib/common/share-links";
import type { LinkToSend } from "@/lib/features/people/schema";

export function LinkNotice({ link, text, mailed }: LinkToSend): ReactElement {
  const t = useTranslations("people.link");
  return (
    <Alert ref={takeFocus} tone="success" heading={t(mailed ? "mailed" : "ready")} className="w-full">
      <p>{t(mailed ? "mailedDetail" : "readyDetail")}</p>
      <p translate="no" className="font-mono text-sm break-all select-all">
        {link}
      </p>
      <Actions className="py-2">
        <ButtonLink href={shareLinks({ url: link, text, hashtag: "" }).WhatsApp} {...NEW_TAB}>
          {t("whatsApp")}
        </ButtonLink>
        <CopyButton text={link}>{t("copy")}</CopyButton>
      </Actions>
    </Alert>
  );
}

/** Asks for a new link, and shows it. */
export function LinkButton(props: { endpoint: string; id: string; children: string }): ReactElement {
  const router = useRouter();
  const [busy, startTransition] = useTransition();
  const [outcome, setOutcome] = useState<LinkToSend | { error: unknown }>();

  async function makeLink(): Promise<void> {
    setOutcome(
      await api<LinkToSend>(props.endpoint, { id: props.id }).catch((error: unknown) => ({ error })),
    );
    router.refresh();
  }

  return (
    <>
      <Button
        look="secondary"
        aria-disabled={busy || undefined}
        onClick={() => busy || startTransition(makeLink)}
      >
        {props.children}
      </Button>
      {outcome && (
        <div className="w-full">
          {"error" in outcome ? (
            <Failure error={outcome.error} />
          ) : (
            <LinkNotice key={outcome.link} {...outcome} />
          )}
        </div>
      )}
    </>
  );
}
