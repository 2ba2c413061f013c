import { createContext, useEffect } from "react";
import type { FieldValues, UseFormReturn } from "react-hook-form";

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
  { reset, subscribe }: UseFormReturn<Input, unknown, Output>,
): () => void {
  const key = name && `draft:${name}`;
  useEffect(() => {
    if (!key) return;
    withStorage((storage) => {
      const draft = storage.getItem(key);
      if (draft) reset(JSON.parse(draft) as Input, { keepDefaultValues: true });
    });
    return subscribe({
      formState: { values: true },
      callback: ({ name: changed, values }) => {
        if (changed) withStorage((storage) => storage.setItem(key, JSON.stringify(values)));
      },
    });
  }, [key, reset, subscribe]);
  return () => withStorage((storage) => key && storage.removeItem(key));
}
