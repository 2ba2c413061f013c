"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactElement, useEffect, useEffectEvent, useState } from "react";
import { api } from "@/components/ui/api";
import { Button } from "@/components/ui/button";
import { Failure } from "@/components/ui/failure";
import { Actions } from "@/components/ui/page";

/** `first` begins without a press, so that the owner sees the first copy arrive. */
export function CopyNow({ first }: { first: boolean }): ReactElement {
  const t = useTranslations("offsite.run");
  const router = useRouter();
  // Not usePost, whose transition would hold back every other on the page for minutes.
  const [state, setState] = useState<{ busy?: true; news?: string; failure?: { error: unknown } }>({});

  async function copy(): Promise<void> {
    if (state.busy) return;
    setState({ busy: true, news: t("busy") });
    try {
      for (let answer; !(answer = await api("POST", "/api/admin/offsite/run")).done;)
        setState({ busy: true, news: t("progress", { sent: answer.sent, total: answer.total }) });
      setState({ news: t("done") });
      router.refresh();
    } catch (error) {
      setState({ failure: { error } });
    }
  }

  const begin = useEffectEvent(copy);
  useEffect(() => {
    const timer = first ? setTimeout(() => void begin()) : undefined;
    return () => clearTimeout(timer);
  }, [first]);

  return (
    <div className="space-y-3">
      <Actions>
        <Button look="secondary" aria-disabled={state.busy} onClick={copy}>
          {t("button")}
        </Button>
      </Actions>
      <p role="status">{state.news}</p>
      {state.failure && <Failure error={state.failure.error} />}
    </div>
  );
}
