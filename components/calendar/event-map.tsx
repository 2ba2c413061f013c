"use client";

import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { useCommon } from "@/components/ui/common";
import { mapUrl } from "@/lib/common/calendar-links";
import type { Messages } from "@/lib/i18n/translator";

interface Props {
  location: string;
  words: Messages["calendar"]["dialog"];
}

const focus = (frame: HTMLElement | null): void => frame?.focus();

/** Nothing is asked of Google until the visitor asks for the map. */
export function EventMap({ location, words }: Props): ReactElement {
  const { lang } = useCommon();
  const [shown, setShown] = useState(false);
  if (!shown) {
    return (
      <Button
        look="secondary"
        onClick={() => setShown(true)}
        className="mt-2 w-full print:hidden noscript:hidden"
      >
        {words.showMap}
      </Button>
    );
  }
  return (
    <iframe
      ref={focus}
      src={mapUrl(location, lang)}
      title={words.map.replace("{location}", () => location)}
      className="mt-2 h-72 w-full bg-paper-deep"
    />
  );
}
