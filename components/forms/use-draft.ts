import { createContext, useEffect, useEffectEvent, useState } from "react";
import type { FieldValues } from "react-hook-form";
import type { FormControl } from "./form-state";

/** Drops the draft of the form around it. */
export const DropDraft = createContext((): void => undefined);

/** Storage can be switched off or full, and a form must work without it. */
function withStorage(act: (storage: Storage) => void): void {
  try {
    // A visitor may be on a shared computer. An admin's long text must survive a closed tab.
    act(location.pathname.includes("/admin/") ? localStorage : sessionStorage);
  } catch {
    // Then there is no draft.
  }
}

/** Keeps what was typed through a reload or a closed dialog. Returns the way to drop it. */
export function useDraft<Input extends FieldValues, Output>(
  name: string | undefined,
  form: FormControl<Input, Output> | undefined,
  start: () => Promise<unknown>,
): () => void {
  const key = name && `draft:${name}`;
  const { reset, subscribe, getValues } = form ?? {};
  const [startsLate] = useState(!form);
  // A failure shows when the form is sent, which starts it again.
  const startNow = useEffectEvent(() => void start().catch(() => undefined));
  useEffect(() => {
    if (!key) return;
    const save = (values: unknown): void =>
      withStorage((storage) => storage.setItem(key, JSON.stringify(values)));
    withStorage((storage) => {
      const draft = storage.getItem(key);
      if (draft && reset) reset(JSON.parse(draft) as Input, { keepDefaultValues: true });
      else if (draft) startNow();
      // What was typed while the form's code was on its way.
      else if (startsLate && getValues) save(getValues());
    });
    return subscribe?.({
      formState: { values: true },
      callback: ({ name: changed, values }) => changed && save(values),
    });
  }, [key, reset, subscribe, getValues, startsLate]);
  return () => withStorage((storage) => key && storage.removeItem(key));
}
