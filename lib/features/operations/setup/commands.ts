import { DateTime } from "luxon";
import type { z } from "zod";
import { decideTrials } from "@/lib/features/campaign/petition/trials";
import { SAMPLE_WORDING } from "@/lib/features/campaign/petition/wording";
import { requirePictureName } from "@/lib/features/content/pictures/queries";
import { removeSample } from "./remove-sample";
import { saveSetting } from "@/lib/features/content/site/commands";
import { getSettings, getSite } from "@/lib/features/content/site/queries";
import { db, transaction, withLock } from "@/lib/server/db";
import { Refusal } from "@/lib/server/refusal";
import { getProgress } from "./queries";
import { type Dates, REQUIRED_STEPS, type sectionsChange, type SitePictures } from "./schema";

export async function saveDates(dates: Dates): Promise<void> {
  const { birthDate, deathDate, deathTime, timeZone, markBirthday, markAnniversary } = dates;
  const death = DateTime.fromISO(`${deathDate}T${deathTime}`, { zone: timeZone });
  if (!death.isValid || death > DateTime.now())
    throw new Refusal(400, "setup.dates.inFuture", { field: "deathDate" });
  await transaction(async () => {
    await saveSetting("BIRTH_DATE", birthDate);
    await saveSetting("TIME_OF_DEATH", death.toISO({ suppressMilliseconds: true }));
    await saveSetting("TIME_ZONE", timeZone);
    if (markBirthday !== undefined) await saveSetting("MARK_BIRTHDAY", markBirthday ? "true" : "");
    if (markAnniversary !== undefined) await saveSetting("MARK_ANNIVERSARY", markAnniversary ? "true" : "");
  });
}

export async function saveSitePictures(pictures: SitePictures): Promise<void> {
  for (const [field, name] of Object.entries(pictures)) {
    await requirePictureName(name, field);
    // Publishing would delete it.
    if (await db().picture.count({ where: { name, sample: true } }))
      throw new Refusal(400, "setup.portrait.sample", { field });
  }
  const { portrait, sharePicture } = pictures;
  await transaction(async () => {
    await saveSetting("PORTRAIT", portrait);
    await saveSetting("SHARE_PICTURE", sharePicture);
  });
}

/** What it does not name stays as it is, so two people's changes both hold. */
export function switchSections({ show, hide }: z.output<typeof sectionsChange>): Promise<void> {
  return withLock("content", async () => {
    const { settings, published, closing, has } = await getSite("en");
    // Families share a petition before they think to publish the site.
    const signed = await db().signature.findFirst({ where: { wordingId: { not: SAMPLE_WORDING } } });
    const shared = hide.filter(
      (name) => has(name) && (published || closing || (name === "petition" && signed)),
    );
    const once = new Set([...settings.ONCE_PUBLIC.split(",").filter(Boolean), ...shared]);
    if (shared.length > 0) await saveSetting("ONCE_PUBLIC", [...once].join());
    const off = settings.SECTIONS_OFF.split(",").filter((name) => name && !show.some((on) => on === name));
    await saveSetting("SECTIONS_OFF", [...new Set([...off, ...hide])].join());
  });
}

/** Removes all sample content, voids the trial signatures and lets search engines in. */
export function publishSite(): Promise<{ success: true; voided: number }> {
  return withLock("content", async () => {
    // Trials that still count then are the owner's to decide.
    if ((await getSettings()).PUBLISHED) return { success: true, voided: 0 };
    const done = await getProgress();
    if (!REQUIRED_STEPS.every((step) => done[step])) throw new Refusal(409, "setup.publish.notReady");
    await removeSample();
    await saveSetting("PUBLISHED", "true");
    return { success: true, voided: (await decideTrials({ voided: true })).count };
  });
}
