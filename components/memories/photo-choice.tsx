import { useTranslations } from "next-intl";
import type { ReactElement } from "react";
import { useFormState } from "react-hook-form";
import { FileButton } from "@/components/pictures/file-button";
import { type ChosenFile, UploadPreview } from "@/components/pictures/upload-preview";

interface Props {
  photo?: ChosenFile;
  onChange: (file?: File) => void;
}

export function PhotoChoice({ photo, onChange }: Props): ReactElement {
  const t = useTranslations("memories.form");
  const { isSubmitting } = useFormState();
  return (
    <fieldset disabled={isSubmitting} className="min-w-0">
      <legend className="font-semibold">{t("photo")}</legend>
      <p className="mb-2 text-[0.9375rem] text-ink-soft">{t("photoHint")}</p>
      {photo && (
        <ul className="mb-2 max-w-48">
          <UploadPreview
            key={`${photo.file.name} ${photo.file.lastModified}`}
            {...photo}
            busy={isSubmitting}
            onRemove={() => onChange()}
          />
        </ul>
      )}
      <FileButton onChoose={([file]) => file && onChange(file)}>{t(photo ? "change" : "choose")}</FileButton>
    </fieldset>
  );
}
