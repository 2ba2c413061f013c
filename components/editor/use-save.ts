import { useRouter } from "next/navigation";
import { useState } from "react";
import type { FieldValues, UseFormReturn } from "react-hook-form";
import { api, ApiError } from "@/components/ui/api";

interface Saving {
  saved: boolean;
  save: <Input extends FieldValues, Output>(
    body: object,
    form: UseFormReturn<Input, unknown, Output>,
  ) => Promise<void>;
}

/** Posts an editor's form, then goes to `next` or draws the page again with what is stored now. */
export function useSave(endpoint: string, next?: string): Saving {
  const router = useRouter();
  const [saved, setSaved] = useState(false);
  return {
    saved,
    save: async (body, form) => {
      await api(endpoint, body).catch((error: unknown) => {
        // Brings the other person's version, which SaveBar then shows.
        if (error instanceof ApiError && error.status === 409) router.refresh();
        throw error;
      });
      if (next) return location.assign(next);
      form.reset(form.getValues());
      setSaved(true);
      router.refresh();
    },
  };
}
