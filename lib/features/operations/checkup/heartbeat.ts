import { copiesAreHealthy, isSuperseded } from "@/lib/features/operations/offsite/queries";
import { db } from "@/lib/server/db";
import { Refusal } from "@/lib/server/refusal";
import { seal, unseal } from "@/lib/server/sealing";
import { download } from "@/lib/services/outside-pages/download";
import { checkAddress } from "./address";
import { type CheckUp, isShortage, type Outcome } from "./schema";
import { checkStorage } from "./storage";
import { readOutcomes, recalling } from "./stored";

const ONLY = { id: 1 };
const GAP_MILLISECONDS = 600_000;

/** The last two are not tried: such a site has no public HTTPS address to ask. */
const ANSWERING: Outcome[] = ["addressGood", "addressBorrowed", "addressLocal", "addressPlain"];

/** A page of the service's own site answers 200 too, and so does Healthchecks.io for a check that it does not know. */
const NOT_TAKEN = /^\s*(<!doctype html|<html|OK \(not found\))/i;

async function call(url: string): Promise<void> {
  const refusal = (key: Refusal["key"]): Refusal => new Refusal(400, key, { field: "url" });
  const { bytes } = await download(url, { accept: "*/*", megabytes: 1 }).catch(({ key }: Refusal) => {
    if (key === "media.fetch.private") throw refusal("checkup.heartbeat.private");
    throw refusal(key === "media.fetch.missing" ? "checkup.heartbeat.wrong" : "checkup.heartbeat.noAnswer");
  });
  if (NOT_TAKEN.test(bytes.toString())) throw refusal("checkup.heartbeat.wrong");
}

/** It calls whatever the site's health, since a service begins to watch only at the first call. */
export async function saveHeartbeat(url: string): Promise<void> {
  await call(url);
  const data = { sealed: seal(url), calledAt: new Date(), triedAt: new Date(0), failed: false };
  await db().heartbeat.upsert({ where: ONLY, create: { ...ONLY, ...data }, update: data });
}

export async function removeHeartbeat(): Promise<void> {
  await db().heartbeat.deleteMany();
}

/** Never the address, with which anyone could keep the alarm quiet. `host` is null after a change of the site's secret. */
export async function getHeartbeat(): Promise<{
  host: string | null;
  calledAt: Date;
  failed: boolean;
} | null> {
  const row = await db().heartbeat.findUnique({ where: ONLY });
  return (
    row && {
      host: URL.parse(unseal(row.sealed) ?? "")?.host ?? null,
      calledAt: row.calledAt,
      failed: row.failed,
    }
  );
}

type Vitals = Pick<CheckUp, "address" | "backup" | "database" | "disk">;

export async function whyWithheld({
  address,
  backup,
  database,
  disk,
}: Vitals): Promise<"address" | "room" | "copies" | "superseded" | null> {
  if (isShortage(database.outcome) || isShortage(disk.outcome) || disk.outcome === "diskLow") return "room";
  if (!ANSWERING.includes(address.outcome)) return "address";
  // Its calls would hide the silence of the site that is in use.
  if (await isSuperseded()) return "superseded";
  return backup.outcome === "backupFailing" || !(await copiesAreHealthy()) ? "copies" : null;
}

/** Calls the service while all is well, so that whatever goes wrong ends in silence. Of several servers, one does. */
export async function beat(): Promise<void> {
  const row = await db().heartbeat.findUnique({ where: ONLY });
  const url = row && unseal(row.sealed);
  if (!url || Math.abs(Date.now() - +row.triedAt) < GAP_MILLISECONDS) return;
  const where = { sealed: row.sealed };
  const turn = await db().heartbeat.updateMany({
    where: { ...where, triedAt: row.triedAt },
    data: { triedAt: new Date() },
  });
  if (turn.count === 0) return;
  const address = await checkAddress(undefined, recalling(await readOutcomes(), "now"));
  if (await whyWithheld({ address, ...(await checkStorage()) })) return;
  const data = await call(url).then(
    () => ({ calledAt: new Date(), failed: false }),
    () => ({ failed: true }),
  );
  await db().heartbeat.updateMany({ where, data });
}
