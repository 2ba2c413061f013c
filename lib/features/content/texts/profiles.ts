import type { TextKey } from "@/lib/features/content/site/schema";

/** What stands before a name in the address of its profile. */
const PROFILES: Partial<Record<TextKey, string>> = {
  facebookUrl: "https://www.facebook.com/",
  instagramUrl: "https://www.instagram.com/",
  twitterUrl: "https://x.com/",
  tiktokUrl: "https://www.tiktok.com/@",
  youtubeUrl: "https://www.youtube.com/@",
};

const NAME = /^(?:https?:\/\/(?=@))?([@＠]\s*)?([\p{L}\p{M}\p{N}_.-]+)\/?$/u;
/** Names may hold dots, so without its @ one is an address only if it ends as addresses do. */
const HOST = /^www\.|\.(com|org|net|edu|gov|info|us|me|co|ly|be|tv|io|ee|app|link|social|example)$/i;

/** Signal needs the country's code. Ten digits without one are a number in the United States. */
function signalAddress(typed: string): string {
  const number = typed.replace(/\(0\)|[\s().\p{Pd}\p{Cf}]/gu, "").replace(/^1?(?=\d{10}$)/, "+1");
  return /^\+\d{8,15}$/.test(number) ? `https://signal.me/#p/${number}` : typed;
}

/** Under a network, a name with or without its @, or a Signal number, becomes the profile's address. All else stays as typed. */
export function withProfileAddress(key: TextKey, typed: string): string {
  if (key === "signalUrl") return signalAddress(typed);
  const [, at, name] = NAME.exec(typed.replace(/\p{Cf}/gu, "").trim()) ?? [];
  const profiles = PROFILES[key];
  return profiles && name && (at || !HOST.test(name)) ? profiles + encodeURIComponent(name) : typed;
}
