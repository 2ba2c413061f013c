"use client";

import type { ReactNode } from "react";
import { isAtLeast, type Role } from "@/lib/common/roles";
import { useRole } from "./use-sign-in";

interface Props {
  as: Role;
  /** Sent to every browser with the cached page, so it must hold nothing private. */
  children: ReactNode;
}

export function SignedIn({ as, children }: Props): ReactNode {
  return isAtLeast(useRole(), as) ? children : null;
}
