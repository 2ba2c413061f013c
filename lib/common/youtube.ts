import { parseUrl } from "./url";

export interface Video {
  id: string;
  /** Seconds. */
  start: number;
}

const HOST = /^((www|m|music)\.)?(youtube\.com|youtube-nocookie\.com|youtu\.be)$/;
const ID = /^[\w-]{11}$/;

/** Reads any form of YouTube link. */
export function parseYouTube(link: string): Video | null {
  const typed = link.trim();
  const url = parseUrl(/^[a-z]+:\/\//i.test(typed) ? typed : `https://${typed}`);
  if (!url || !/^https?:$/.test(url.protocol) || !HOST.test(url.hostname)) return null;
  const id = idIn(url);
  // These two have the length of an id but stand for a playlist and a channel.
  if (!id || !ID.test(id) || id === "videoseries" || id === "live_stream") return null;
  const time =
    url.searchParams.get("t") ?? url.searchParams.get("start") ?? /^#t=(.*)/.exec(url.hash)?.[1] ?? "";
  return { id, start: toSeconds(time) };
}

function idIn({ hostname, pathname, searchParams }: URL): string | null | undefined {
  if (hostname.endsWith("youtu.be")) return /^\/([^/]+)\/?$/.exec(pathname)?.[1];
  if (/^\/watch\/?$/.test(pathname)) return searchParams.get("v");
  return /^\/(?:embed|shorts|live|v|watch)\/([^/]+)\/?$/.exec(pathname)?.[1];
}

function toSeconds(time: string): number {
  const [, hours = 0, minutes = 0, seconds = 0] = /^(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s?)?$/.exec(time) ?? [];
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
}

export function embedUrl({ id, start }: Video): string {
  return `https://www.youtube-nocookie.com/embed/${id}?autoplay=1&rel=0${start ? `&start=${start}` : ""}`;
}

export function watchUrl({ id, start }: Video): string {
  return `https://www.youtube.com/watch?v=${id}${start ? `&t=${start}` : ""}`;
}
