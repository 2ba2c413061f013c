import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { TextField } from "@/components/forms/fields";
import { Form, SubmitButton } from "@/components/forms/form";
import { api } from "@/components/ui/api";
import { CloseButton, Dialog } from "@/components/ui/dialog";
import { Actions } from "@/components/ui/page";
import { pictureSrcSet } from "@/lib/common/pictures";
import { type GalleryImage, pictureTexts } from "@/lib/features/pictures/schema";

interface Props {
  image: GalleryImage;
  onSaved: () => Promise<void>;
  onClose: () => void;
}

export function DescriptionDialog({ image, onSaved, onClose }: Props): ReactElement {
  const t = useTranslations("photos.texts");
  return (
    <Dialog title={t("heading")} onClose={onClose}>
      <img
        alt=""
        srcSet={pictureSrcSet({ name: image.image_name, width: image.width })}
        sizes="20rem"
        className="mb-4 h-44 w-full bg-paper-deep object-contain"
      />
      <p className="mb-5 text-ink-soft">{t("intro")}</p>
      <Form
        schema={() => pictureTexts}
        values={image}
        onSubmit={async (texts) => {
          await api("/api/admin/post_image_texts", { image_id: image.image_id, ...texts });
          await onSaved();
          onClose();
        }}
      >
        {(["caption", "credit", "alt"] as const).map((text) => (
          <div key={text} className="space-y-3 border-t border-rule pt-4">
            <TextField name={`${text}En`} lang="en" label={t(`${text}.en`)} hint={t(`${text}.hint`)} />
            <TextField name={`${text}Es`} lang="es" label={t(`${text}.es`)} />
          </div>
        ))}
        <Actions>
          <SubmitButton>{t("save")}</SubmitButton>
          <CloseButton onClick={onClose} />
        </Actions>
      </Form>
    </Dialog>
  );
}
