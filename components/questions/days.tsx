"use client";

import { useCommon } from "@/components/ui/common";
import { useNow } from "@/components/ui/use-now";
import { dayIn, daysBetween } from "@/lib/common/dates";
import { wordWait } from "@/lib/common/wait";

interface Props {
  since: string;
  /** The day on which the page was rendered, and the moment at which that day ends. */
  today: string;
  until: number;
  words: Parameters<typeof wordWait>[1];
}

/** Goes on counting in a cached page or an open tab. A clock that is behind takes no days away. */
export function Days({ since, today, until, words }: Props): string {
  const [now, { timeZone }] = [useNow(0, 60_000), useCommon()];
  return wordWait(daysBetween(since, now < until ? today : dayIn(timeZone, now)), words);
}
