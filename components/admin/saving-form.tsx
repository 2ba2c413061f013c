"use client";

import { useRouter } from "next/navigation";
import { type ReactElement, type ReactNode, useState } from "react";
import type { DefaultValues, FieldValues } from "react-hook-form";
import type { z } from "zod";
import { Form, SubmitButton } from "@/components/forms/form";
import { Alert, takeFocus } from "@/components/ui/alert";
import { api } from "@/components/ui/api";
import { Actions } from "@/components/ui/page";

interface Props<Input extends FieldValues> {
  endpoint: string;
  schema: z.ZodType<object, Input>;
  /** Without any, the form empties once it is saved. */
  values?: DefaultValues<Input>;
  button: string;
  saved: string;
  children: ReactNode;
}

/** A small form that stays on its page: posts, says so, and draws the page again. */
export function SavingForm<Input extends FieldValues>(props: Props<Input>): ReactElement {
  const router = useRouter();
  const [saved, setSaved] = useState(false);
  return (
    <div onChange={() => setSaved(false)}>
      <Form
        schema={() => props.schema}
        values={props.values}
        onSubmit={async (values, form) => {
          setSaved(false);
          await api(props.endpoint, values);
          if (!props.values) form.reset();
          setSaved(true);
          router.refresh();
        }}
      >
        {props.children}
        <Actions>
          <SubmitButton>{props.button}</SubmitButton>
        </Actions>
        {saved && (
          <Alert ref={takeFocus} tone="success">
            {props.saved}
          </Alert>
        )}
      </Form>
    </div>
  );
}
