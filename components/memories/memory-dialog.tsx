import { useTranslations } from "next-intl";
import { type ReactElement, type ReactNode, useState } from "react";
import { Alert, takeFocus } from "@/components/ui/alert";
import { CloseButton, Dialog } from "@/components/ui/dialog";
import { Actions } from "@/components/ui/page";
import { translated } from "@/components/ui/translated";
import { MemoryForm } from "./memory-form";

function MemoryDialog({ nextStep, onClose }: { nextStep: ReactNode; onClose: () => void }): ReactElement {
  const t = useTranslations("memories");
  const [sent, setSent] = useState(false);
  return (
    <Dialog title={t("share")} onClose={onClose}>
      {sent ? (
        <>
          <Alert ref={takeFocus} tone="success" heading={t("sent.heading")}>
            <p>{t("sent.text")}</p>
          </Alert>
          <Actions className="mt-5">
            {nextStep}
            <CloseButton onClick={onClose} />
          </Actions>
        </>
      ) : (
        <MemoryForm onSent={() => setSent(true)} onClose={onClose} />
      )}
    </Dialog>
  );
}

export default translated(MemoryDialog);
