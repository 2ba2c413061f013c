"use client";

import { type ReactElement, useState } from "react";
import { Button, ButtonLink, NEW_TAB } from "@/components/ui/button";
import { copyText } from "@/components/ui/copy";
import { OnDemand, onDemand } from "@/components/ui/on-demand";
import { useScripted } from "@/components/ui/use-scripted";
import type { Network, Share } from "@/lib/common/share-links";
import type { Messages } from "@/lib/i18n/translator";

const Posters = onDemand(() => import("./posters"));

interface Props {
  share: Share;
  links: Partial<Record<Network, string>>;
  words: Messages["sharing"];
  /** For a screen that is there to share: WhatsApp leads, and the pictures need no tap. */
  leading?: boolean;
}

/** It is handed its links and words, so that a page's first load needs no code to make them. */
export function ShareGroup({ share, links, words, leading }: Props): ReactElement {
  const scripted = useScripted();
  const [copy, setCopy] = useState<"copied" | "copyByHand">();

  const [asPicture, setAsPicture] = useState(false);
  const posters = share.card && (
    <OnDemand>
      <Posters card={share.card} words={words.posters} />
    </OnDemand>
  );

  const copyLink = async (): Promise<void> => setCopy((await copyText(share.url)) ? "copied" : "copyByHand");

  // The sheet rejects when it is dismissed, which is no failure.
  const openSheet = (): Promise<void> =>
    navigator.share({ text: share.text, url: share.url }).catch(() => undefined);

  return (
    <div role="group" aria-label={words.label}>
      {leading && (
        <>
          <ButtonLink href={links.WhatsApp} className="min-h-14 w-full sm:max-w-xl" {...NEW_TAB}>
            {words.on.replace("{network}", "WhatsApp")}
          </ButtonLink>
          {scripted && posters}
        </>
      )}
      <div className="grid grid-cols-[repeat(auto-fill,minmax(min(8.5rem,100%),1fr))] gap-2 *:px-2">
        {Object.entries(links)
          .filter(([network]) => !leading || network !== "WhatsApp")
          .map(([network, href]) => (
            <ButtonLink
              key={network}
              look="secondary"
              href={href}
              aria-label={words.on.replace("{network}", network)}
              {...NEW_TAB}
            >
              {network}
            </ButtonLink>
          ))}
        <Button look="secondary" onClick={copyLink} className="noscript:hidden">
          {words.copy}
        </Button>
        {posters && !leading && (
          <Button
            look="secondary"
            aria-expanded={asPicture}
            onClick={() => setAsPicture(!asPicture)}
            className="col-span-full noscript:hidden"
          >
            {words.posters.offer}
          </Button>
        )}
        {scripted && "share" in navigator && (
          <Button look="secondary" onClick={openSheet} className="col-span-full">
            {words.more}
          </Button>
        )}
      </div>
      {asPicture && posters}
      <p aria-live="polite" role={copy && "status"} className="mt-2 min-h-lh text-[0.9375rem]">
        {copy && words[copy]}
      </p>
      {copy === "copyByHand" && (
        <input
          readOnly
          value={share.url}
          aria-label={words.link}
          onFocus={({ target }) => target.select()}
          className="input"
        />
      )}
    </div>
  );
}
