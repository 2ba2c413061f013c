import { useTranslations } from "next-intl";
import { type ReactElement, type ReactNode, useState } from "react";
import { Thanks } from "@/components/forms/thanks";
import { CloseButton, Dialog } from "@/components/ui/dialog";
import { translated } from "@/components/ui/translated";
import { MemoryForm } from "./memory-form";

function MemoryDialog({ nextStep, onClose }: { nextStep: ReactNode; onClose: () => void }): ReactElement {
  const t = useTranslations("memories");
  const [sent, setSent] = useState(false);
  return (
    <Dialog title={t("share")} onClose={onClose}>
      {sent ? (
        <Thanks
          heading={t("sent.heading")}
          next={
            <>
              {nextStep}
              <CloseButton onClick={onClose} />
            </>
          }
        >
          <p>{t("sent.text")}</p>
        </Thanks>
      ) : (
        <MemoryForm onSent={() => setSent(true)} onClose={onClose} />
      )}
    </Dialog>
  );
}

export default translated(MemoryDialog);
