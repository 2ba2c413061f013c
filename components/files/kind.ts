import type { DocumentKind } from "@/lib/common/embeds";

/** WhatsApp names some voice notes so, and gives them a video's ending. */
const RECORDING = /\.(opus|og[ag]|m4a|mp3|wav|aac|amr|flac)$|^(WhatsApp Audio|AUD-|PTT-)/i;

/** Phones often give no type, or a wrong one. What has no sign is tried as a photo, and the server has the last word. */
export function fileKind({ name, type }: Pick<File, "name" | "type">): DocumentKind | "photo" | "video" {
  if (type.startsWith("image/")) return "photo";
  if (type === "application/pdf" || /\.pdf$/i.test(name)) return "pdf";
  if (type.startsWith("audio/") || RECORDING.test(name)) return "recording";
  return type.startsWith("video/") || /\.(mov|mp4)$/i.test(name) ? "video" : "photo";
}
