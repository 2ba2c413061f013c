import { z } from "zod";
import { type Video, watchUrl } from "@/lib/common/youtube";
import type { Article } from "./read-page";

const summary = z.object({ title: z.string().min(1) });

/** The one size that every video has. */
export function posterUrl({ id }: Video): string {
  return `https://i.ytimg.com/vi/${id}/hqdefault.jpg`;
}

interface Readers {
  page: (url: string) => Promise<Article>;
  json: (url: string) => Promise<unknown>;
}

/**
 * YouTube often shows a server a consent or sign-in page in place of the video's. Its oEmbed summary has no
 * such wall, but no date or description either, so both are asked.
 */
export async function readVideo(video: Video, read: Readers): Promise<Article> {
  const url = watchUrl({ ...video, start: 0 });
  const [page, embed] = await Promise.allSettled([
    read.page(url),
    read
      .json(`https://www.youtube.com/oembed?format=json&url=${encodeURIComponent(url)}`)
      .then(summary.parse),
  ]);
  // The page's language is that of YouTube's menus, not of the video.
  const known = { url, siteName: "YouTube", language: "" };
  if (page.status === "fulfilled" && page.value.image.includes(video.id)) return { ...page.value, ...known };
  const title = embed.status === "fulfilled" ? embed.value.title : "";
  return { ...known, title, description: "", image: posterUrl(video), published: null };
}
