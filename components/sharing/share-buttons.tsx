"use client";

import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { Button, ButtonLink, NEW_TAB } from "@/components/ui/button";
import { NETWORKS, type Share, shareLinks } from "@/lib/common/share-links";

/** For dialogs and other code that is drawn in the browser only. */
export function ShareButtons(share: Share): ReactElement {
  const t = useTranslations("sharing");
  const [copy, setCopy] = useState<"copied" | "copyByHand">();
  const links = shareLinks(share);

  async function copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(share.url);
      setCopy("copied");
    } catch {
      setCopy("copyByHand");
    }
  }

  // The sheet rejects when it is dismissed, which is no failure.
  const openSheet = (): Promise<void> =>
    navigator.share({ text: share.text, url: share.url }).catch(() => undefined);

  return (
    <div role="group" aria-label={t("label")}>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(min(8.5rem,100%),1fr))] gap-2 *:px-2">
        {NETWORKS.map((network) => (
          <ButtonLink
            key={network}
            look="secondary"
            href={links[network]}
            aria-label={t("on", { network })}
            {...NEW_TAB}
          >
            {network}
          </ButtonLink>
        ))}
        <Button look="secondary" onClick={copyLink}>
          {t("copy")}
        </Button>
        {"share" in navigator && (
          <Button look="secondary" onClick={openSheet} className="col-span-full">
            {t("more")}
          </Button>
        )}
      </div>
      <p role="status" className="mt-2 min-h-lh text-[0.9375rem]">
        {copy && t(copy)}
      </p>
      {copy === "copyByHand" && (
        <input
          readOnly
          value={share.url}
          aria-label={t("link")}
          onFocus={({ target }) => target.select()}
          className="input"
        />
      )}
    </div>
  );
}
