import type { ReactElement, ReactNode } from "react";
import { ProofPrompt } from "@/components/accounts/proof-prompt";
import { SignedInAs } from "@/components/accounts/signed-in-as";
import { KeepFocus } from "@/components/admin/keep-focus";
import { TapGuard } from "@/components/admin/tap-guard";
import { AppWorker } from "@/components/phone/app-worker";
import { Translated } from "@/components/ui/translated";
import { installable } from "@/lib/features/operations/installing/manifest";
import { Outbox } from "@/components/updates/waiting/outbox";
import { getUser } from "./pages";

export const dynamic = "force-dynamic";
export const generateMetadata = installable;

export default async function AdminLayout({ children }: { children: ReactNode }): Promise<ReactElement> {
  const user = await getUser();
  return (
    <Translated>
      {user && <SignedInAs account={user.id} />}
      <AppWorker role={user?.role} />
      <TapGuard />
      <Outbox account={user?.id}>
        <KeepFocus>
          {children}
          {/* In here, since a dialog makes inert only the part of the page that it stands in. */}
          <ProofPrompt />
        </KeepFocus>
      </Outbox>
    </Translated>
  );
}
