import { fileKind } from "@/components/files/kind";

export interface Shared {
  /** The photos, voice notes and PDFs. */
  files: File[];
  /** The names of the other files. */
  unusable: string[];
  text: string;
  /** The first web address in the text, unless files came too. */
  link?: string;
}

function isUsable(file: File): boolean {
  if (fileKind(file) !== "photo") return fileKind(file) !== "video";
  return file.type.startsWith("image/") || /\.(jpe?g|png|webp|hei[cf])$/i.test(file.name);
}

/** Without the punctuation of the sentence around it. */
function linkIn(text: string): string | undefined {
  const link = /https?:\/\/[^\s<>"“”«»]{1,4000}/i.exec(text)?.[0];
  return link?.replace(link.includes("(") ? /[.,;:!?…'*]+$/ : /[.,;:!?…'*)\]]+$/, "");
}

/** Reads the fields that the manifest's `share_target` names. Android puts a link in `text`, among other words. */
export function sortShared(form: FormData): Shared {
  const field = (name: string): string =>
    String(form.get(name) ?? "")
      .replace(/\r\n/g, "\n")
      .trim();
  const [title, text, url] = [field("title"), field("text"), field("url")];
  const all = form.getAll("files").filter((file): file is File => file instanceof File && file.size > 0);
  const unusable = all.filter((file) => !isUsable(file)).map(({ name }) => name);
  // The title of a file is its name, or the sharing app's.
  if (all.length > 0) return { files: all.filter(isUsable), unusable, text };
  const words = [!text.includes(title) && title, text, !text.includes(url) && url]
    .filter(Boolean)
    .join("\n\n");
  return { files: [], unusable, text: words, link: url || linkIn(words) };
}
