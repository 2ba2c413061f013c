import type { ReactElement, ReactNode } from "react";
import { KeepFocus } from "@/components/admin/keep-focus";
import { Translated } from "@/components/ui/translated";

export const dynamic = "force-dynamic";

export default function AdminLayout({ children }: { children: ReactNode }): ReactElement {
  return (
    <Translated>
      <KeepFocus>{children}</KeepFocus>
    </Translated>
  );
}
