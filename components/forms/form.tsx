"use client";

import { type ReactElement, type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import {
  type DefaultValues,
  type FieldValues,
  FormProvider,
  type Path,
  type Resolver,
  useForm,
  type UseFormReturn,
  useFormState,
} from "react-hook-form";
import type { z } from "zod";
import { ApiError } from "@/components/ui/api";
import { Button } from "@/components/ui/button";
import { useCommon } from "@/components/ui/common";
import { Failure } from "@/components/ui/failure";
import { useScripted } from "@/components/ui/use-scripted";
import { ErrorSummary } from "./error-summary";
import { DropDraft, useDraft } from "./use-draft";

interface Props<Input extends FieldValues, Output> {
  /** A function, so that a public page can import the schema, and zod with it, only once a field is touched. */
  schema: () => z.ZodType<Output, Input> | Promise<z.ZodType<Output, Input>>;
  /** Leave out empty fields, so that what is typed before the script loads is kept. */
  values?: DefaultValues<Input>;
  /** Whatever it throws is shown, and the fields stay filled in. */
  onSubmit: (values: Output, form: UseFormReturn<Input, unknown, Output>) => Promise<void> | void;
  /** A name to keep unsent values under. Never for passwords. */
  draft?: string;
  /** See Failure. */
  advice?: boolean;
  children: ReactNode;
}

/** Every form: checks in the browser, errors beside their fields, and a summary that takes the focus. */
export function Form<Input extends FieldValues, Output>(props: Props<Input, Output>): ReactElement {
  const { lang } = useCommon();
  const [failure, setFailure] = useState<{ error: unknown }>();
  const problems = useRef<HTMLDivElement>(null);
  const sending = useRef(false);

  async function loadResolver(): Promise<Resolver<Input, unknown, Output>> {
    const [{ resolverFor }, schema] = await Promise.all([import("./resolver"), props.schema()]);
    return resolverFor(schema, lang);
  }

  const form = useForm<Input, unknown, Output>({
    defaultValues: props.values,
    shouldFocusError: false,
    // Errors that vanish while someone types or taps would move the form under their finger.
    reValidateMode: "onSubmit",
    resolver: async (...parameters) => (await loadResolver())(...parameters),
  });
  const dropDraft = useDraft(props.draft, form);

  function showFailure(error: unknown): void {
    const fields = Object.entries(error instanceof ApiError ? error.fields : {}) as [Path<Input>, string][];
    const ours = fields.filter(([name]) => form.getValues(name) !== undefined);
    for (const [name, message] of ours) form.setError(name, { message });
    if (ours.length === 0) setFailure({ error });
  }

  async function submit(): Promise<void> {
    if (sending.current) return;
    sending.current = true;
    setFailure(undefined);
    let sent = false;
    await form
      .handleSubmit(async (values) => {
        await props.onSubmit(values, form);
        dropDraft();
        sent = true;
      })()
      .catch((error: unknown) => flushSync(() => showFailure(error)));
    sending.current = false;
    if (!sent) requestAnimationFrame(() => problems.current?.focus());
  }

  return (
    <FormProvider {...form}>
      <form
        // Should the browser ever send it natively, nothing typed may end up in an address.
        method="post"
        noValidate
        // A head start only: sending loads it again, and reports a failure then.
        onFocus={() => void loadResolver().catch(() => undefined)}
        onSubmit={(event) => {
          event.preventDefault();
          void submit();
        }}
        className="flex flex-col gap-5"
      >
        <div ref={problems} tabIndex={-1} className="space-y-3 empty:hidden">
          {failure && <Failure error={failure.error} advice={props.advice} />}
          <ErrorSummary />
        </div>
        <DropDraft value={dropDraft}>{props.children}</DropDraft>
      </form>
    </FormProvider>
  );
}

export function SubmitButton({
  children,
  disabled,
}: {
  children: ReactNode;
  disabled?: boolean;
}): ReactElement {
  const { words } = useCommon();
  const { isSubmitting } = useFormState();
  const scripted = useScripted();
  return (
    <>
      <Button type="submit" disabled={disabled || !scripted} aria-disabled={isSubmitting || undefined}>
        {isSubmitting ? words.sending : children}
      </Button>
      <noscript>{words.needsScript}</noscript>
    </>
  );
}
