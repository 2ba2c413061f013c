import { useEffect } from "react";
import type { FieldValues, UseFormReturn } from "react-hook-form";

/** Storage can be switched off or full, and a form must work without it. */
function withStorage(act: (storage: Storage) => void): void {
  try {
    act(sessionStorage);
  } catch {
    // Then there is no draft.
  }
}

/** Keeps what was typed through a reload or a closed dialog, until the tab closes. Returns the way to drop it. */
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
