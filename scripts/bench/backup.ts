import { execFile } from "node:child_process";
import { stat } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";
import sharp from "sharp";
import { db } from "@/lib/server/db";
import { preparePicture } from "@/lib/services/pictures/prepare";
import { ROOT } from "@/lib/host/root";
import { startMeddler, startObjectStore } from "@/tests/support/object-store";
import { TestSite } from "@/tests/support/site";
import { residentWithChildren } from "./memory";
import type { Run } from "./options";
import { addSignatures } from "./rows";
import { inDatabaseOf } from "./sites";

/** Most as a messaging app passes them on, some straight from a phone's camera. */
const PHOTOS = [
  { count: 1960, width: 1600, height: 1200 },
  { count: 40, width: 4032, height: 3024 },
];

/** Each copy ends in bytes of its own, since a backup stores equal files once. */
async function addPhotos(signal: AbortSignal, share = 1): Promise<void> {
  for (const { count, width, height } of PHOTOS) {
    const noise = { type: "gaussian", mean: 128, sigma: 9 } as const;
    const grain = sharp({ create: { width, height, channels: 3, background: "gray", noise } });
    const { files, ...picture } = await preparePicture(await grain.jpeg({ quality: 95 }).toBuffer());
    await db().picture.create({ data: { ...picture, files: { createMany: { data: files } } } });
    for (let copy = 1; copy < count * share; copy++) {
      signal.throwIfAborted();
      const id = `${copy}-${picture.id}`;
      await db().picture.createMany({ data: { ...picture, id, name: `${copy}-${picture.name}` } });
      await db().$executeRaw`
        INSERT INTO "PictureFile" (name, "pictureId", type, bytes)
        SELECT ${id} || name, ${id}, type, bytes || convert_to(${id}, 'UTF8')
        FROM "PictureFile" WHERE "pictureId" = ${picture.id}`;
    }
  }
}

/** The system's own record of the peak, in kilobytes, which no sampling can miss. */
const REPORT_PEAK = `data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS))`;

async function measureCommand({ settings }: TestSite, words: string[], signal: AbortSignal): Promise<void> {
  const command = ["--import", REPORT_PEAK, path.join(ROOT, "scripts/run.js"), "cli", ...words];
  const start = performance.now();
  const { stdout } = await promisify(execFile)(process.execPath, command, {
    env: { ...process.env, ...settings, FORCE_COLOR: "0" },
    signal,
  });
  const [seconds, peak] = [
    (performance.now() - start) / 1000,
    Number(stdout.trim().split("\n").at(-1)) / 1024,
  ];
  console.log(`${words[0]}: ${seconds.toFixed(0)} s, peak memory ${peak.toFixed(0)} MB`);
}

/** A first and a second copy off the server, of a running site with this share of 2,000 photos and 100,000 signatures. */
async function measureCopies(share: number, signal: AbortSignal): Promise<void> {
  const store = await startObjectStore({ checksKeys: false });
  const meddler = await startMeddler(store.host);
  const site = await TestSite.create({ FETCH_ALLOW: meddler.host });
  try {
    await inDatabaseOf(site, () =>
      addPhotos(signal, share).then(() => addSignatures(Math.round(100_000 * share))),
    );
    const owner = await (await site.start()).as("owner");
    await owner.ok("/api/admin/offsite", { ...store.access, endpoint: `http://${meddler.host}` });
    for (const day of ["first", "second"]) {
      const [start, before, sizes] = [performance.now(), meddler.bytesSent, [residentWithChildren(site.pid)]];
      const looks = setInterval(() => sizes.push(residentWithChildren(site.pid)), 500).unref();
      while (!(await owner.ok("/api/admin/offsite/run", {})).done) signal.throwIfAborted();
      clearInterval(looks);
      const [seconds, sent] = [(performance.now() - start) / 1000, (meddler.bytesSent - before) / 2 ** 20];
      const peak = Math.max(...(await Promise.all(sizes))).toFixed(0);
      console.log(
        `${Math.round(2000 * share)} photos, ${day} copy: ${seconds.toFixed(0)} s, ${sent.toFixed(1)} MB sent, peak memory ${peak} MB`,
      );
    }
  } finally {
    await Promise.all([site.remove(), meddler.stop(), store.remove()]);
  }
}

/** The two commands on a site with 2,000 photos, and its copies. It needs about 8 GB of disk for a few minutes. */
export async function benchBackup({ deadline, length }: Run): Promise<void> {
  const [from, to] = [await TestSite.create(), await TestSite.create()];
  try {
    const file = path.join(to.settings.DATA_DIR ?? "", "site.zip");
    await inDatabaseOf(from, () => addPhotos(deadline, length));
    await measureCommand(from, ["backup", file], deadline);
    console.log(`file: ${((await stat(file)).size / 2 ** 20).toFixed(0)} MB`);
    await measureCommand(to, ["restore", file], deadline);
  } finally {
    for (const site of [from, to]) await site.remove();
  }
  for (const share of [length / 10, length]) await measureCopies(share, deadline);
}
