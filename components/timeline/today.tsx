"use client";

import type { ReactElement } from "react";
import { useCommon } from "@/components/ui/common";
import { useNow } from "@/components/ui/use-now";
import { dayIn, formatDay } from "@/lib/common/dates";

export function Today({ drawnAt }: { drawnAt: number }): ReactElement {
  const { lang, timeZone } = useCommon();
  const day = dayIn(timeZone, useNow(drawnAt, 60_000));
  return <time dateTime={day}>{formatDay(day, lang)}</time>;
}
