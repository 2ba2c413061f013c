"use client";

import { type ReactElement, type ReactNode, useState } from "react";
import { z } from "zod";
import { Form, SubmitButton } from "@/components/forms/form";
import { Alert, takeFocus } from "@/components/ui/alert";
import { api } from "@/components/ui/api";
import { Actions } from "@/components/ui/page";

interface Props {
  endpoint: string;
  linkKey: string;
  /** What pressing the button will do. */
  children: ReactNode;
  button: string;
  done: string;
  /** Shown under `done`. */
  next?: ReactNode;
}

/** The button on a mailed link's page. Opening the page does nothing. */
export function LinkAction({ endpoint, linkKey, children, button, done, next }: Props): ReactElement {
  const [finished, setFinished] = useState(false);
  if (finished) {
    return (
      <div className="space-y-8">
        <Alert ref={takeFocus} tone="success" heading={done} />
        {next}
      </div>
    );
  }
  return (
    <Form
      schema={() => z.object({})}
      onSubmit={async () => {
        await api(endpoint, { key: linkKey });
        setFinished(true);
      }}
    >
      <div className="space-y-4 font-serif text-xl">{children}</div>
      <Actions>
        <SubmitButton>{button}</SubmitButton>
      </Actions>
    </Form>
  );
}
