import type { ReactElement, ReactNode } from "react";
import { Translated } from "@/components/ui/translated";

export const dynamic = "force-dynamic";

export default function AdminLayout({ children }: { children: ReactNode }): ReactElement {
  return <Translated>{children}</Translated>;
}
