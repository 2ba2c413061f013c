import { db, withLock } from "@/lib/server/db";
import { Refusal } from "@/lib/server/refusal";
import { changePicture } from "./commands";
import { slidesInOrder } from "./queries";

/** Gives `change` the slides' ids in order, one change at a time across servers. */
function withSlides(change: (ids: string[], lastPosition: number) => Promise<void>): Promise<void> {
  return withLock("slides", async () => {
    const slides = await slidesInOrder();
    await change(
      slides.map(({ id }) => id),
      slides.at(-1)?.slidePosition ?? 0,
    );
  });
}

/** A photo that is already a slide keeps its place. */
export function addSlide(id: string): Promise<void> {
  return withSlides(async (ids, lastPosition) => {
    if (!ids.includes(id)) await changePicture(id, { slidePosition: lastPosition + 1 });
  });
}

export function removeSlide(id: string): Promise<void> {
  return changePicture(id, { slidePosition: null });
}

export function moveSlide(id: string, direction: "earlier" | "later"): Promise<void> {
  return withSlides(async (ids) => {
    const from = ids.indexOf(id);
    if (from < 0) throw new Refusal(404, "pictures.slides.notASlide");
    const order = ids
      .toSpliced(from, 1)
      .toSpliced(Math.max(0, from + (direction === "later" ? 1 : -1)), 0, id);
    // The last condition lets a slide that is removed meanwhile stay removed.
    await db().$executeRaw`
      UPDATE "Picture" SET "slidePosition" = array_position(${order}::text[], "id")
      WHERE "id" = ANY(${order}::text[]) AND "slidePosition" IS NOT NULL`;
  });
}
