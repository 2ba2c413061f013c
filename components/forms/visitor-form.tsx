import { type ComponentProps, type ReactNode, useState } from "react";
import type { FieldValues } from "react-hook-form";
import { Form } from "./form";
import { sendWithCaptcha } from "./send";

interface Props<Input extends FieldValues, Output> extends Omit<
  ComponentProps<typeof Form<Input, Output>>,
  "onSubmit"
> {
  endpoint: string;
  /** Sent along with the fields. */
  extra?: object;
  /** Replaces the form once it is sent. `again` brings back an empty one. */
  thanks: (sent: Output, again: () => void) => ReactNode;
}

/** A form that anyone may send: it posts with a captcha, and then gives way to its thanks. */
export function VisitorForm<Input extends FieldValues, Output extends object>({
  endpoint,
  extra,
  thanks,
  ...form
}: Props<Input, Output>): ReactNode {
  const [sent, setSent] = useState<Output>();
  if (sent) return thanks(sent, () => setSent(undefined));
  return (
    <Form
      {...form}
      onSubmit={async (values) => {
        await sendWithCaptcha(endpoint, { ...values, ...extra });
        setSent(values);
      }}
    />
  );
}
