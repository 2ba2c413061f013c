"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { createContext, type ReactElement, type ReactNode, startTransition, use, useState } from "react";
import { usePost } from "@/components/admin/use-post";
import { TextField } from "@/components/forms/fields";
import { Form, SubmitRow } from "@/components/forms/form";
import { api } from "@/components/ui/api";
import { Button } from "@/components/ui/button";
import { Failure } from "@/components/ui/failure";
import { Actions } from "@/components/ui/page";
import { ENDING, proofSchema } from "@/lib/features/operations/offsite/schema";
import { type NewKey, Sheet, type SheetWords } from "./sheet";
import { AS_TYPED } from "./store-fields";

/** `download` begins once the key is proved. */
type Shown = NewKey & { download?: string };

export const ShowKey = createContext<(key: Shown) => void>(() => undefined);

export function KeyProof({
  onProved,
  children,
}: {
  onProved?: () => void;
  children?: ReactNode;
}): ReactElement {
  const t = useTranslations("offsite.proof");
  const router = useRouter();
  return (
    <Form
      schema={() => proofSchema}
      onSubmit={async (values) => {
        await api("POST", "/api/admin/offsite/key/saved", values);
        startTransition(() => {
          router.refresh();
          onProved?.();
        });
      }}
    >
      <TextField
        name="ending"
        label={t("label", { count: ENDING })}
        hint={t("hint")}
        autoFocus={!!onProved}
        {...AS_TYPED}
      />
      <SubmitRow label={t("button")}>{children}</SubmitRow>
    </Form>
  );
}

/** A new key's sheet takes the place of `children` until the key is proved. It is kept nowhere but here. */
export function KeyFirst({ children, ...words }: SheetWords & { children: ReactNode }): ReactNode {
  const t = useTranslations("offsite.saving");
  const [shown, setShown] = useState<Shown>();
  const [proving, setProving] = useState(false);
  if (!shown) return <ShowKey value={setShown}>{children}</ShowKey>;
  if (!proving) return <Sheet {...shown} {...words} onSaved={() => setProving(true)} />;

  function finish(): void {
    if (shown?.download)
      Object.assign(document.createElement("a"), { href: shown.download, download: "" }).click();
    setShown(undefined);
    setProving(false);
  }

  return (
    <KeyProof onProved={finish}>
      <Button look="secondary" onClick={() => setProving(false)}>
        {t("back")}
      </Button>
    </KeyProof>
  );
}

interface Props extends Omit<Shown, "recoveryKey"> {
  /** The folder of the present key, if there is one. */
  replaces?: string;
  children: string;
}

export function NewKeyButton({ replaces, children, ...shown }: Props): ReactElement {
  const t = useTranslations("offsite.key");
  const show = use(ShowKey);
  const { busy, failure, run } = usePost();

  function make(): void {
    if (busy || (replaces && !window.confirm(t("confirm")))) return;
    run(async () => show({ ...shown, ...(await api("POST", "/api/admin/offsite/key", { replaces })) }));
  }

  return (
    <Actions>
      <Button look={replaces ? "secondary" : "primary"} aria-disabled={busy || undefined} onClick={make}>
        {children}
      </Button>
      {failure && <Failure error={failure.error} />}
    </Actions>
  );
}
