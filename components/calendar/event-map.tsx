"use client";

import { useTranslations } from "next-intl";
import { type ReactElement, useState } from "react";
import { Button } from "@/components/ui/button";
import { useCommon } from "@/components/ui/common";
import { mapUrl } from "@/lib/common/calendar-links";

const focus = (frame: HTMLElement | null): void => frame?.focus();

/** Nothing is asked of Google until the visitor asks for the map. */
export function EventMap({ location }: { location: string }): ReactElement {
  const t = useTranslations("calendar.dialog");
  const { lang } = useCommon();
  const [shown, setShown] = useState(false);
  if (!shown) {
    return (
      <Button look="secondary" onClick={() => setShown(true)} className="mt-2 w-full">
        {t("showMap")}
      </Button>
    );
  }
  return (
    <iframe
      ref={focus}
      src={mapUrl(location, lang)}
      title={t("map", { location })}
      className="mt-2 h-72 w-full bg-paper-deep"
    />
  );
}
