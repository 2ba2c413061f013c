import { ago, DAY, MINUTE } from "@/lib/common/durations";
import { answerFor, type MailAnswer } from "@/lib/features/audience/mail/news";
import { withRequests } from "@/lib/features/audience/subscribers/requests";
import { db, lockUntilCommit, transaction } from "@/lib/server/db";
import type { UnconfirmedSignature } from "@/lib/server/generated/client";
import { newId } from "@/lib/server/keys";
import { MAILS_A_DAY } from "@/lib/server/rate-limits";
import { Refusal } from "@/lib/server/refusal";
import { insertRows } from "@/lib/server/sql";
import { type NewMail, queueMail } from "@/lib/services/mail/outbox";
import { takePlaces, type When } from "@/lib/services/mail/promises";
import { type Letter, type Occasion, writeMails } from "./mails";
import { requireOpen } from "./open";
import { findDisplaced, type Held, isProven, isSameName, isUsedByAnother } from "./same-person";
import { readHeld } from "./writer";

// Nothing that a stranger can see may tell whether an address has signed. So a request that needs no mail is
// stored and limited like any other, and has a stand-in wait in line, among those whom the page counts as waiting.

export type Details = Omit<UnconfirmedSignature, "id" | "createdAt">;

export interface Asked<Kept extends Details = Details> {
  details: Kept;
  /** They ticked "Keep me informed". */
  subscribe: boolean;
}

/** The same form sent again within this time is a second tap, and not a request for another mail. */
const REPEAT_MILLISECONDS = 5 * MINUTE;

function isSecondTap({ details, subscribe }: Asked, earlier: Asked<UnconfirmedSignature>): boolean {
  const same = Object.entries(details).every(
    ([name, value]) => earlier.details[name as keyof Details] === value,
  );
  const recent = earlier.details.createdAt.getTime() > Date.now() - REPEAT_MILLISECONDS;
  return same && recent && subscribe === earlier.subscribe;
}

const tooMany = (): Refusal =>
  new Refusal(429, "mail.tooMany", { values: { limit: MAILS_A_DAY }, field: "email" });

function standIn({ language }: Details, about?: string): NewMail {
  return { kind: "signature", to: "", language, subject: "", body: "", about };
}

function occasionOf(signer: Details, held: Held[], earlier: Asked[]): Occasion {
  if (held.some(isProven)) return isUsedByAnother(held, signer) ? "otherName" : "signed";
  const contested =
    findDisplaced(held, signer) ?? earlier.find(({ details }) => !isSameName(details, signer));
  return contested ? "contested" : "new";
}

async function findToday(mailboxes: string[]): Promise<Asked<UnconfirmedSignature>[]> {
  const since = ago(DAY);
  const rows = await db().unconfirmedSignature.findMany({
    where: { mailbox: { in: mailboxes }, createdAt: { gt: since } },
    orderBy: { createdAt: "asc" },
  });
  const subscribing = await withRequests(
    rows.map(({ id }) => id),
    since,
  );
  return rows.map((details) => ({ details, subscribe: subscribing.has(details.id) }));
}

/** Says of each by when its mail will go, or false if it was not taken. */
async function store(arrivals: Asked[]): Promise<(When | false)[]> {
  await lockUntilCommit("signing");
  await requireOpen();
  const [mailboxes, now] = [arrivals.map(({ details }) => details.mailbox), Date.now()];
  const [today, heldBy] = [await findToday(mailboxes), await readHeld(mailboxes)];
  const fresh: Letter[] = [];
  const standIns = arrivals.map((asked) => {
    const { details } = asked;
    const own = [...today, ...fresh].filter((earlier) => earlier.details.mailbox === details.mailbox);
    const last = own.at(-1);
    if (last && isSecondTap(asked, last)) return standIn(details);
    if (own.length >= MAILS_A_DAY) return null;
    // Always after the try before, which it corrects.
    const [id, createdAt] = [newId(), new Date(Math.max(now, Number(last?.details.createdAt ?? 0) + 1))];
    const occasion = occasionOf(details, heldBy(details.mailbox), own);
    fresh.push({ ...asked, occasion, details: { ...details, id, createdAt } });
    return standIn(details, id);
  });
  const needsMail = ({ occasion, subscribe }: Letter): boolean => subscribe || occasion !== "signed";
  await insertRows(
    "UnconfirmedSignature",
    fresh.map(({ details }) => details),
  );
  const written = new Map((await writeMails(fresh.filter(needsMail))).map((mail) => [mail.about, mail]));
  const placeAt = await takePlaces();
  const mails: NewMail[] = [];
  const told = standIns.map((blank) => {
    if (!blank) return false;
    const { promisedAt, when } = placeAt(mails.length);
    mails.push({ ...(written.get(blank.about) ?? blank), promisedAt });
    return when;
  });
  // Rows of one shape share a statement.
  await queueMail(...mails.filter(({ to }) => to), ...mails.filter(({ to }) => !to));
  return told;
}

/** Keeps signatures until their signers confirm them, and queues the links for that. Gives each one's answer. */
export async function askToConfirm(arrivals: Asked[]): Promise<(MailAnswer | Refusal)[]> {
  const told = await transaction(() => store(arrivals));
  return Promise.all(
    arrivals.map(async ({ details }, place) => {
      const when = told[place];
      return when === false || when === undefined ? tooMany() : answerFor(when, details.language);
    }),
  );
}
