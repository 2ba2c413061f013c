import type { Localized } from "./language";

/** A stored picture, as a page in one language shows it. */
export interface ShownPicture {
  /** The master's file name under /_images/. */
  name: string;
  width: number;
  height: number;
  alt: Localized;
  caption: Localized;
  credit: Localized;
}

const WIDTHS = [400, 800, 1200, 1800];

/** The widths at which a picture is stored besides its master. Nothing is enlarged. */
export function storedWidths(masterWidth: number): number[] {
  return [...new Set(WIDTHS.map((width) => Math.min(width, masterWidth)))];
}

export function sizedName(masterName: string, width: number): string {
  return masterName.replace(/\.\w+$/, `-${width}.webp`);
}

export function pictureUrl(name: string): string {
  return `/_images/${name}`;
}

export function pictureSrcSet({ name, width }: Pick<ShownPicture, "name" | "width">): string {
  return storedWidths(width)
    .map((size) => `${pictureUrl(sizedName(name, size))} ${size}w`)
    .join(", ");
}
