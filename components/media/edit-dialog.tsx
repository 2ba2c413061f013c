import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { Form, SubmitButton } from "@/components/forms/form";
import { api } from "@/components/ui/api";
import { CloseButton, Dialog } from "@/components/ui/dialog";
import { Actions } from "@/components/ui/page";
import { cardForm, type MediaLink, type SavedLink } from "@/lib/features/media/schema";
import { CardFields } from "./card-fields";
import { StoredImage } from "./stored-image";

interface Props {
  link: MediaLink;
  onSaved: (link: SavedLink) => void;
  onClose: () => void;
}

export function EditDialog({ link, onSaved, onClose }: Props): ReactElement {
  const t = useTranslations("media.form");
  return (
    <Dialog title={t("editHeading")} onClose={onClose}>
      <Form
        schema={() => cardForm}
        values={{ ...link, image_name: "" }}
        onSubmit={async (card) =>
          onSaved(await api<SavedLink>("/api/admin/post_edit_media", { ...card, id: link.id }))
        }
      >
        <CardFields url={link.url} storedImage={link.image_name && <StoredImage link={link} />} />
        <Actions>
          <SubmitButton>{t("save")}</SubmitButton>
          <CloseButton onClick={onClose} />
        </Actions>
      </Form>
    </Dialog>
  );
}
