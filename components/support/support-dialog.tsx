import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { Checkbox, TextArea, TextField } from "@/components/forms/fields";
import { Form, SubmitButton } from "@/components/forms/form";
import { sendWithCaptcha } from "@/components/forms/send";
import { ShareButtons } from "@/components/sharing/share-buttons";
import { Alert, takeFocus } from "@/components/ui/alert";
import { CloseButton, Dialog } from "@/components/ui/dialog";
import { Actions } from "@/components/ui/page";
import { translated } from "@/components/ui/translated";
import type { Share } from "@/lib/common/share-links";
import { MESSAGE_LIMIT, supportForm } from "@/lib/features/support/schema";

function SupportDialog({ share, onClose }: { share: Share; onClose: () => void }): ReactElement {
  const t = useTranslations("support");
  const [messageId, setMessageId] = useState<string>();
  const close = <CloseButton onClick={onClose} />;
  return (
    <Dialog title={t("add")} onClose={onClose}>
      {messageId ? (
        <div className="space-y-5">
          <Alert ref={takeFocus} tone="success" heading={t("sent.heading")}>
            <p>{t("sent.text")}</p>
          </Alert>
          <p>{t("sent.share")}</p>
          <ShareButtons {...share} url={`${share.url}/${messageId}`} />
          <Actions>{close}</Actions>
        </div>
      ) : (
        <Form
          schema={() => supportForm}
          draft="support"
          advice
          onSubmit={async (submission) => {
            const sent = await sendWithCaptcha<{ message_id: string }>("/api/messages/support", submission);
            setMessageId(sent.message_id);
          }}
        >
          <div className="grid gap-5 sm:grid-cols-2">
            <TextField name="firstName" label={t("form.firstName")} autoComplete="given-name" />
            <TextField name="lastName" label={t("form.lastName")} autoComplete="family-name" />
          </div>
          <Checkbox name="anon" label={t("form.anon")} />
          <TextField
            name="email"
            label={t("form.email")}
            hint={t("form.emailHint")}
            type="email"
            autoComplete="email"
          />
          <TextArea
            name="message"
            label={t("form.message")}
            hint={t("form.messageHint", { limit: MESSAGE_LIMIT })}
          />
          <Actions>
            <SubmitButton>{t("form.send")}</SubmitButton>
            {close}
          </Actions>
        </Form>
      )}
    </Dialog>
  );
}

export default translated(SupportDialog);
