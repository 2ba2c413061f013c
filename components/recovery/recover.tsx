"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type MouseEvent, type ReactElement, type ReactNode, useRef, useState } from "react";
import { useFormContext, useWatch } from "react-hook-form";
import { Disclosure } from "@/components/admin/disclosure";
import { TextArea, TextField } from "@/components/forms/fields";
import { Form, SubmitRow } from "@/components/forms/form";
import { WayOn } from "@/components/mail/way-on";
import { AS_TYPED, StoreFields } from "@/components/offsite/store-fields";
import { UploadProgress } from "@/components/pictures/upload-progress";
import { Alert } from "@/components/ui/alert";
import { ApiError } from "@/components/ui/api";
import { Button } from "@/components/ui/button";
import { useCommon } from "@/components/ui/common";
import { Actions } from "@/components/ui/page";
import { formatDateTime } from "@/lib/common/dates";
import {
  type Alternatives,
  type Recovered,
  type RecoveryForm,
  recoveryForm,
  type Rivals,
  UPLOAD_GIGABYTES,
} from "@/lib/features/operations/recovery/schema";
import { pathTo } from "@/lib/i18n/routes";
import { type Choice, NoWord, recover } from "./calls";
import { Report } from "./report";

function SourceFields(): ReactElement {
  const t = useTranslations("recovery");
  const { register } = useFormContext();
  const isFile = useWatch({ name: "from" }) === "file";
  return (
    <>
      <fieldset>
        <legend className="font-semibold">{t("from.legend")}</legend>
        {(["store", "file"] as const).map((from) => (
          <label key={from} className="flex cursor-pointer gap-3 py-2.5">
            <input
              type="radio"
              value={from}
              defaultChecked={from === "store"}
              className="size-6 shrink-0 accent-ink"
              {...register("from")}
            />
            {t(`from.${from}`)}
          </label>
        ))}
      </fieldset>
      {isFile ? (
        <TextField
          name="file"
          type="file"
          label={t("file")}
          hint={t("fileHint", { limit: UPLOAD_GIGABYTES })}
        />
      ) : (
        <StoreFields />
      )}
      <TextArea
        name="recoveryKey"
        rows={3}
        label={t("key")}
        hint={t(isFile ? "fileKeyHint" : "keyHint")}
        {...AS_TYPED}
      />
    </>
  );
}

interface Props {
  /** The key of the invitation that led here, or empty. */
  code: string;
  closed: false | "already" | "taken";
}

export function Recover({ code, closed }: Props): ReactElement {
  const router = useRouter();
  const t = useTranslations();
  const { lang, timeZone } = useCommon();
  const [progress, setProgress] = useState<{ share: number; silent: boolean }>();
  const [done, setDone] = useState<{ form: RecoveryForm; answer: Recovered }>();
  const [asksCode, setAsksCode] = useState(!code);
  const signIn = { href: pathTo("login", lang), label: t("accounts.login.heading") };
  const chosen = useRef<Choice>({});

  if (done) return <Report {...done.answer} rescue={(owner) => recover(done.form, { owner })} />;

  async function send(form: RecoveryForm): Promise<void> {
    const choice = chosen.current;
    chosen.current = {};
    setProgress({ share: 0, silent: false });
    try {
      setDone({
        form,
        answer: await recover(form, choice, (share, silent) => setProgress({ share, silent })),
      });
      // The frame still shows the sample.
      router.refresh();
    } catch (error) {
      if (error instanceof ApiError && error.fields.code) setAsksCode(true);
      throw error;
    } finally {
      setProgress(undefined);
    }
  }

  function choose(choice: Choice, { currentTarget }: MouseEvent<HTMLButtonElement>): void {
    chosen.current = choice;
    // As submit buttons, the first of these would be pressed by the Enter key.
    currentTarget.form?.querySelector<HTMLElement>("[type=submit]")?.click();
  }

  function explain(error: unknown): ReactNode {
    if (error instanceof NoWord) return <Alert tone="warning">{t("recovery.noWord")}</Alert>;
    if (!(error instanceof ApiError && error.message)) return;
    if (error.status === 404) return <WayOn why={error.message} {...signIn} />;
    if (!error.toConfirm) return;
    const offered = error.toConfirm as Alternatives | Rivals;
    const dated = (madeAt: string): { when: string } => ({ when: formatDateTime(madeAt, lang, timeZone) });
    if (offered.confirm === "site")
      return (
        <Alert tone="warning">
          <p>{error.message}</p>
          <Actions className="py-2">
            {offered.sites.map(({ copy, usedAt }, place) => (
              <Button
                key={copy}
                look={place ? "secondary" : undefined}
                onClick={(event) => choose({ copy }, event)}
              >
                {t("recovery.useSite", dated(usedAt))}
              </Button>
            ))}
          </Actions>
        </Alert>
      );
    const { copy, older, withoutDamagedFiles } = offered;
    return (
      <Alert tone="danger" heading={t("recovery.copyOf", dated(copy))}>
        <p>{error.message}</p>
        <p>{t(older.length > 0 ? "recovery.older" : "recovery.noOlder")}</p>
        <Actions className="py-2">
          {withoutDamagedFiles && (
            <Button onClick={(event) => choose({ copy, withoutDamagedFiles }, event)}>
              {t("recovery.withoutFiles")}
            </Button>
          )}
          {older.map((madeAt) => (
            <Button key={madeAt} look="secondary" onClick={(event) => choose({ copy: madeAt }, event)}>
              {t("recovery.useCopy", dated(madeAt))}
            </Button>
          ))}
        </Actions>
      </Alert>
    );
  }

  const form = (
    <Form
      schema={() => recoveryForm}
      values={{ from: "store", ...(code && { code }) }}
      onSubmit={send}
      explain={explain}
    >
      <SourceFields />
      {asksCode && (
        <TextField name="code" label={t("accounts.claim.code")} hint={t("recovery.codeHint")} {...AS_TYPED} />
      )}
      <SubmitRow label={t("recovery.submit")} />
      {progress && (
        <div role="status" ref={bringIntoView}>
          <UploadProgress name={t("recovery.heading")} share={progress.share}>
            {t(
              `recovery.progress.${progress.silent ? "silent" : progress.share < 1 ? "fetching" : "placing"}`,
            )}
          </UploadProgress>
        </div>
      )}
    </Form>
  );
  if (!closed) return form;
  return (
    <>
      <WayOn why={t(`recovery.${closed}`)} {...signIn} />
      {closed === "already" && (
        <Disclosure label={t("recovery.again")} className="mt-6">
          {form}
        </Disclosure>
      )}
    </>
  );
}

const bringIntoView = (element: HTMLElement | null): void => element?.scrollIntoView({ block: "center" });
