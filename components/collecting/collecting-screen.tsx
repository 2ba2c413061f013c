import { useTranslations } from "next-intl";
import { type ReactElement, useEffect, useState } from "react";
import { hasSignInCookie } from "@/components/accounts/use-sign-in";
import { Alert } from "@/components/ui/alert";
import { ButtonLink } from "@/components/ui/button";
import { useCommon } from "@/components/ui/common";
import { Candle } from "@/components/ui/icon";
import { otherLang } from "@/lib/common/language";
import type { CollectForm, Petition } from "@/lib/features/campaign/collecting/schema";
import { pathTo } from "@/lib/i18n/routes";
import { HandRound } from "./hand-round";
import { dropOfflineCopy, keepOfflineCopy } from "./offline-copy";
import { PaperRows } from "./paper-rows";
import { useSending } from "./use-sending";

const RETRY_MILLISECONDS = 20_000;

/** Whether the page would open again with no signal. Unknown at first. With `wanted` unknown, a copy is left as it is. */
function useOfflineCopy(wanted: boolean | undefined): boolean | undefined {
  const [ready, setReady] = useState<boolean>();
  useEffect(() => {
    if (wanted === false)
      dropOfflineCopy().then(
        () => setReady(undefined),
        () => undefined,
      );
    if (!wanted || ready) return;
    const attempt = (): Promise<void> =>
      keepOfflineCopy().then(
        () => setReady(true),
        () => setReady(false),
      );
    void attempt();
    const timer = setInterval(attempt, RETRY_MILLISECONDS);
    return () => clearInterval(timer);
  }, [wanted, ready]);
  return ready;
}

export function CollectingScreen({
  petition,
  onSwitch,
}: {
  petition: Petition;
  onSwitch: () => void;
}): ReactElement {
  const t = useTranslations("collecting");
  const { lang, words } = useCommon();
  const { state, add } = useSending();
  const { key, waiting = 0 } = state ?? {};
  const refused = state?.refused.length ?? 0;
  const ready = useOfflineCopy(
    key === "good" || waiting + refused > 0 || (key === "ended" ? false : undefined),
  );
  const [paper, setPaper] = useState(false);
  const { statement, earlier } = petition;

  function sign(form: CollectForm, wording: string, signedOn?: string): Promise<void> {
    const id = crypto.getRandomValues(new Uint32Array(5)).join("-");
    return add({ ...form, id, wording, language: lang, signedAt: Date.now(), signedOn, onPaper: paper });
  }

  // An editor who signs in again and comes back here would hand the admin pages round too.
  const shut = key && (key !== "good" ? key : hasSignInCookie() ? "signedIn" : !statement && "notOpen");
  const open = key && !shut && statement;
  const over = state?.over ?? Boolean(petition.closedOn);
  const closed = shut || (open && over && !paper && "over");
  return (
    <div className="page-width flex min-h-dvh flex-col">
      <header className="flex min-h-16 items-center gap-3 border-b border-rule">
        <Candle className="h-7 shrink-0" />
        <p className="min-w-0 grow pt-1 font-serif text-xl leading-tight font-medium">
          {petition.name[lang]}
        </p>
        <button
          type="button"
          lang={otherLang(lang)}
          onClick={onSwitch}
          className="target shrink-0 px-2 text-lg font-semibold text-gold-deep underline underline-offset-4"
        >
          {t("otherLanguage")}
        </button>
      </header>
      <p role="status" className="min-h-9 pt-2 text-[0.9375rem] font-semibold">
        {waiting > 0 && t("status.waiting", { count: waiting })}
        {key === "good" && waiting + refused === 0 && (
          <span className="font-normal text-ink-soft">{t("status.nothingWaits")}</span>
        )}{" "}
        {refused > 0 && <span className="block text-danger">{t("status.refused", { count: refused })}</span>}
      </p>
      <div className="grow pt-4 pb-10">
        {closed && (
          <>
            <h1 className="heading mb-5">{t(`closed.${closed}.heading`)}</h1>
            <p className="max-w-prose">{t(`closed.${closed}.text`)}</p>
            {key !== "good" && waiting > 0 && (
              <Alert tone="warning" className="mt-5 max-w-prose">
                {t("closed.kept")}
              </Alert>
            )}
            {key !== "good" && (
              <ButtonLink href={pathTo("adminCollect", lang)} className="mt-6">
                {t("closed.signIn")}
              </ButtonLink>
            )}
          </>
        )}
        {open && paper && <PaperRows dated={over} wordings={[statement.id, ...earlier]} onSign={sign} />}
        {open && !paper && !over && (
          <HandRound
            informs={petition.informs}
            text={statement.text[lang]}
            onSign={(form) => sign(form, statement.id)}
          />
        )}
        <noscript>{words.needsScript}</noscript>
      </div>
      {open && (
        <footer className="flex flex-wrap items-center justify-between gap-x-6 border-t border-rule py-2 text-[0.9375rem]">
          <p className={ready === false ? "font-semibold text-danger" : "text-ink-soft"}>
            {t(`status.${ready ? "ready" : ready === false ? "notReady" : "preparing"}`)}
          </p>
          <button type="button" className="target link" onClick={() => setPaper(!paper)}>
            {t(paper ? (over ? "paper.done" : "paper.leave") : "paper.heading")}
          </button>
        </footer>
      )}
    </div>
  );
}
