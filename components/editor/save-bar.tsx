"use client";

import { useTranslations } from "next-intl";
import { type ReactElement, type ReactNode, use, useEffect, useRef } from "react";
import { type FieldValues, useFormContext, useFormState, useWatch } from "react-hook-form";
import { SubmitButton } from "@/components/forms/form";
import { DropDraft } from "@/components/forms/use-draft";
import { Alert, takeFocus } from "@/components/ui/alert";
import { Button } from "@/components/ui/button";
import { Actions } from "@/components/ui/page";

interface Props {
  /** The form's values as the server has them now. */
  stored: FieldValues;
  /** The stored version for each field that holds the version that the edit started from. */
  versions: Record<string, number>;
  /** The stored words, shown in a conflict. */
  theirs: ReactNode;
  saved: boolean;
  label: string;
}

/** The end of an editor's form: saving, discarding a draft, and choosing in a conflict. */
export function SaveBar({ stored, versions, theirs, saved, label }: Props): ReactElement {
  const t = useTranslations("editor");
  const { reset, setValue } = useFormContext();
  const { isDirty } = useFormState();
  const dropDraft = use(DropDraft);
  const bases = useWatch({ name: Object.keys(versions) }) as number[];
  const behind = Object.values(versions).some((version, place) => version > (bases[place] ?? 0));

  // A form with nothing typed follows the server: after its own save, or a restored revision.
  const followed = useRef(stored);
  useEffect(() => {
    if (followed.current !== stored && !isDirty) reset(stored);
    followed.current = stored;
  }, [stored, isDirty, reset]);

  function discard(): void {
    reset(stored);
    dropDraft();
  }

  if (behind && isDirty) {
    return (
      <Alert ref={takeFocus} tone="warning" heading={t("conflict.heading")}>
        <p>{t("conflict.text")}</p>
        <div className="space-y-3 bg-paper-bright p-3 whitespace-pre-line">{theirs}</div>
        <Actions className="pt-2">
          <Button
            onClick={() => Object.entries(versions).forEach(([field, version]) => setValue(field, version))}
          >
            {t("conflict.keepMine")}
          </Button>
          <Button look="secondary" onClick={discard}>
            {t("conflict.takeTheirs")}
          </Button>
        </Actions>
      </Alert>
    );
  }
  return (
    <>
      {saved && !isDirty && <Alert ref={takeFocus} tone="success" heading={t("saved")} />}
      {isDirty && <p className="text-ink-soft">{t("draft")}</p>}
      <Actions>
        <SubmitButton>{label}</SubmitButton>
        {isDirty && (
          <Button look="secondary" onClick={() => window.confirm(t("confirmDiscard")) && discard()}>
            {t("discard")}
          </Button>
        )}
      </Actions>
    </>
  );
}
