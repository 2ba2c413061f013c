import { createHash } from "node:crypto";
import { storePicture } from "@/lib/features/content/pictures/commands";
import { addSlide } from "@/lib/features/content/pictures/slides";
import { db } from "@/lib/server/db";
import { idFrom } from "@/lib/server/keys";
import { Refusal } from "@/lib/server/refusal";
import { IN_GALLERY } from "@/lib/services/embeds/pictures";
import { fetchImage } from "@/lib/services/outside-pages";
import { type PreparedPicture, preparePicture } from "@/lib/services/pictures/prepare";
import { refused } from "./old-site";
import { readUndone } from "./trash";

/** Some builders serve /public at the root, and this program keeps an event's picture with the others. */
const FOLDERS = {
  slides: ["/_images/"],
  links: ["/_media/"],
  events: ["/public/images/calendar/", "/images/calendar/", "/_images/"],
};

export interface Wanted {
  /** Of its FormerItem. */
  id: string;
  kind: "slides" | "pictures";
  of: keyof typeof FOLDERS;
  /** The link or event. Empty for a slide. */
  ownerId: string;
  /** A file's name, a path, an address or a data: URI. */
  source: string;
  label: string;
}

function addressesOf({ source, of }: Wanted, origin: string): string[] {
  const direct = URL.parse(source, origin)?.href ?? source;
  if (/^(https?:)?\/\//i.test(source)) return [direct];
  const name = source.split("/").filter(Boolean).map(encodeURIComponent).join("/");
  const inFolders = FOLDERS[of].map((folder) => origin + folder + name);
  return source.startsWith("/") ? [direct, ...inFolders] : [...inFolders, direct];
}

/** The id follows from the bytes, so events share a flyer. A link's copy is its own, since it goes with the link. */
export async function copyPicture(wanted: Wanted, origin: string): Promise<PreparedPicture | Refusal> {
  const prepare = (bytes: Buffer): Promise<PreparedPicture> => {
    // The former site answers for a file that it lacks with its own page.
    if (/^\s*<(!doctype html|html)/i.test(bytes.toString("utf8", 0, 100)))
      return Promise.reject(new Refusal(400, "former.problems.noPicture"));
    const owner = wanted.of === "links" ? wanted.ownerId : wanted.of;
    return preparePicture(bytes, idFrom(owner + createHash("sha256").update(bytes).digest("hex")));
  };
  const [, inline] = /^data:[^,]*,([^]*)/i.exec(wanted.source) ?? [];
  if (inline !== undefined) return prepare(Buffer.from(inline, "base64")).catch(refused);
  let failure: Refusal | undefined;
  for (const address of addressesOf(wanted, origin)) {
    const copy = await fetchImage(address).then(prepare).catch(refused);
    if (!(copy instanceof Refusal)) return copy;
    failure ??= copy;
    if (copy.key === "media.fetch.slow") break;
  }
  return failure as Refusal;
}

/** Its FormerItem's columns. `own` marks a photo of the family's that was only made a slide. */
type Placed = { rowId: string; brought: boolean; values?: { own: true } };

/** The same file gives the same master, so a photo that was uploaded by hand is known by it. */
async function placeSlide(picture: PreparedPicture): Promise<Placed> {
  const files = { some: { bytes: picture.files[0]?.bytes } };
  const where = { ...IN_GALLERY, sample: false, width: picture.width, height: picture.height, files };
  const twins = await db().picture.findMany({ where });
  const own = twins.find(({ slidePosition }) => slidePosition !== null) ?? twins[0];
  const rowId = own?.id ?? picture.id;
  // The family may have taken it out of the slides since.
  if (
    own &&
    (own.slidePosition !== null || (await db().formerItem.count({ where: { rowId, kind: "slides" } })))
  )
    return { rowId, brought: false };
  if (!own) await storePicture(picture, "gallery");
  await addSlide(rowId);
  return { rowId, brought: true, values: own && { own: true } };
}

/** Never in place of a picture that the family chose. An event's second picture waits in the Library. */
export async function placePicture({ of, ownerId: id }: Wanted, picture: PreparedPicture): Promise<Placed> {
  const rowId = picture.id;
  const [found, isUndone] = [await db().picture.findUnique({ where: { id: rowId } }), await readUndone()];
  const stored = found && !isUndone(found);
  if (stored && (found.deletedAt || of !== "events")) return { rowId, brought: false };
  if (found && !stored) await db().picture.delete({ where: { id: rowId } });
  if (of === "slides") return placeSlide(picture);
  if (of === "links") {
    const where = { id, imageName: "", deletedAt: null };
    const data = { imageName: picture.name, imageWidth: picture.width };
    if (!(await db().mediaLink.updateMany({ where, data })).count) return { rowId, brought: false };
  } else await db().event.updateMany({ where: { id, picture: "" }, data: { picture: picture.name } });
  if (!stored) await storePicture(picture, of === "links" ? "media" : "gallery");
  return { rowId, brought: true };
}
