import { useTranslations } from "next-intl";
import type { ReactElement } from "react";

/** `children` say more than that it is being sent. */
export function UploadProgress({
  name,
  share,
  children,
}: {
  name: string;
  share: number;
  children?: string;
}): ReactElement {
  const t = useTranslations("pictures.upload");
  return (
    <div className="text-sm text-ink-soft">
      <progress
        aria-label={name}
        value={share}
        className="mb-1 block h-2 w-full appearance-none bg-rule [&::-moz-progress-bar]:bg-ink [&::-webkit-progress-bar]:bg-rule [&::-webkit-progress-value]:bg-ink"
      />
      {children ?? (share < 1 ? t("sending", { share }) : t("preparing"))}
    </div>
  );
}
