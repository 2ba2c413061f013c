"use client";

import type { ReactElement } from "react";
import { Alert } from "./alert";
import { ApiError } from "./api";
import { useCommon } from "./common";

/** A failure in the browser that the reader can do something about. */
export class BrowserProblem extends Error {
  constructor(readonly reason: "insecure" | "captchaFailed") {
    super(reason);
  }
}

interface Props {
  error: unknown;
  /** Adds the status code and what to do next, as visitors' forms do. */
  advice?: boolean;
}

export function Failure({ error, advice }: Props): ReactElement {
  const words = useCommon().words.failure;
  if (error instanceof BrowserProblem) return <Alert tone="danger">{words[error.reason]}</Alert>;
  const refusal = error instanceof ApiError ? error : null;
  if (refusal?.message && !advice) return <Alert tone="danger">{refusal.message}</Alert>;
  return (
    <Alert tone="danger" heading={refusal ? `${words.status} (${refusal.status})` : words.unknown}>
      <p>{refusal?.message || words.unknownDetail}</p>
      <p>{words.advice}</p>
    </Alert>
  );
}
