"use client";

import { type ReactElement, type ReactNode, useState } from "react";
import { embedUrl, parseYouTube, watchUrl } from "@/lib/common/youtube";
import { useCommon } from "./common";
import { Icon } from "./icon";

interface Props {
  url: string;
  title: string;
  /** One of our own pictures. YouTube's poster would tell Google of the visit. */
  poster?: ReactNode;
  className?: string;
}

const focus = (frame: HTMLElement | null): void => frame?.focus();

/** Nothing is asked of YouTube until the visitor presses play. Without script it is a link. */
export function Video({ url, title, poster, className = "" }: Props): ReactElement | null {
  const { words } = useCommon();
  const [playing, setPlaying] = useState(false);
  const video = parseYouTube(url);
  if (!video) return null;
  return (
    <div className={`relative aspect-video bg-ink print:hidden ${className}`}>
      {playing ? (
        <iframe
          ref={focus}
          src={embedUrl(video)}
          title={title}
          allow="autoplay; encrypted-media; picture-in-picture; fullscreen"
          referrerPolicy="strict-origin-when-cross-origin"
          className="size-full"
        />
      ) : (
        <>
          <div aria-hidden className="absolute inset-0 *:size-full *:object-cover">
            {poster}
          </div>
          {!poster && <div className="absolute inset-2 border border-gold/50 sm:inset-3" />}
          <a
            href={watchUrl(video)}
            onClick={(event) => {
              event.preventDefault();
              setPlaying(true);
            }}
            className="group absolute inset-0 flex flex-col items-center justify-center gap-1 px-3 text-paper -outline-offset-6"
          >
            <span className="flex size-16 shrink-0 items-center justify-center rounded-full bg-gold text-ink group-hover:brightness-105">
              <Icon name="play" className="size-8 fill-current!" />
            </span>
            <span className="bg-ink px-3 py-1.5 text-center text-sm leading-tight">
              {words.playVideo}
              <span className="sr-only">: {title}</span>
            </span>
          </a>
        </>
      )}
    </div>
  );
}
