import { useTranslations } from "next-intl";
import type { ReactElement } from "react";

export function UploadProgress({ name, share }: { name: string; share: number }): ReactElement {
  const t = useTranslations("photos.upload");
  return (
    <div className="text-sm text-ink-soft">
      <progress aria-label={name} value={share} className="block h-3 w-full accent-ink" />
      {share < 1 ? t("sending", { share }) : t("preparing")}
    </div>
  );
}
