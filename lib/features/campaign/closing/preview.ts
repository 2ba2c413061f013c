import { localize } from "@/lib/common/language";
import { audienceOf, countAudience } from "@/lib/features/audience/mailings/audience";
import { findMailings } from "@/lib/features/audience/mailings/queries";
import { EVERYONE } from "@/lib/features/audience/mailings/schema";
import { findNextEvent } from "@/lib/features/campaign/calendar/queries";
import { listCollectors } from "@/lib/features/campaign/collecting/queries";
import { getTotals } from "@/lib/features/campaign/petition/queries";
import { listWholePages } from "@/lib/features/content/pages/queries";
import { getSite } from "@/lib/features/content/site/queries";
import { PASSING_TEXTS, type Site } from "@/lib/features/content/site/schema";
import { findAlert } from "@/lib/features/content/updates/alert/queries";
import { db } from "@/lib/server/db";
import { query } from "@/lib/server/sql";
import { type Preview, THE_THANKS } from "./schema";

/** Only a hint for the family, whose words are never changed. */
const ASKS = /petition|petici[oó]n|legislat|legislad|\bsign\b|\bfirm[ae]|\bhelp\b|ayuda|answers|respuestas/i;
const TEXTS = ["tagline", "shortBiography", "biography", "supportIntro", "pressFacts"] as const;

async function listStillAsking({ lang, words }: Site): Promise<string[]> {
  const sites = [await getSite("en"), await getSite("es")];
  const texts = TEXTS.filter((key) => sites.some(({ text }) => ASKS.test(text(key).text)));
  const pages = (await listWholePages()).filter(
    ({ id, body }) => sites[0]?.pages.some((shown) => shown.id === id) && ASKS.test(`${body.en} ${body.es}`),
  );
  return [
    ...texts.map((key) => words.editor.texts[key]),
    ...pages.map(({ title }) => localize(lang, title).text),
  ];
}

async function countWaiting(): Promise<number> {
  const [row] = await query<{ count: number }>`
    SELECT count(*)::int FROM (
      SELECT mailbox FROM "UnconfirmedSignature" AS pending
      WHERE NOT EXISTS (SELECT FROM "Signature" WHERE mailbox = pending.mailbox AND origin = 'online')
      UNION SELECT "Signature".mailbox FROM "Signature" JOIN "Post" ON "Post".id = "postId"
      WHERE "confirmedAt" IS NULL AND status = 'U' AND NOT voided
    ) AS waiting`;
  return row?.count ?? 0;
}

export async function previewClosing(site: Site): Promise<Preview> {
  const { t, has, lang } = site;
  const [{ total }, waiting, asking] = [await getTotals(), await countWaiting(), await listStillAsking(site)];
  const devices = (await listCollectors()).filter(({ active }) => active).length;
  const started = (await db().mailing.findMany({ select: { id: true } })).map(({ id }) => id);
  const mailings = (await findMailings(started)).filter(({ progress }) => progress.waiting > 0).length;
  const mayThank = has("mailing") && !started.includes(THE_THANKS);
  const subscribers = mayThank ? await countAudience(await audienceOf(EVERYONE)) : 0;
  const resting = PASSING_TEXTS.filter((key) => site.text(key).text).map((key) => t(`editor.texts.${key}`));
  const list = new Intl.ListFormat(lang);
  const changes = [
    has("petition") && t("closing.preview.petition", { count: total }),
    waiting > 0 && t("closing.preview.waiting", { count: waiting }),
    t("closing.preview.devices", { count: devices }),
    t("closing.preview.home"),
    t("closing.preview.cards"),
    has("officials") && t("closing.preview.officials"),
    has("scoreboard") && t("closing.preview.scoreboard"),
    mailings > 0 && t("closing.preview.mailings", { count: mailings }),
    (await findAlert()) && t("closing.preview.alert"),
    has("standouts") && (await findNextEvent()) && t("closing.preview.events"),
    site.text("donateUrl").text !== "" && t("closing.preview.donate"),
    has("questions") && t("closing.preview.questions"),
    resting.length > 0 && t("closing.preview.resting", { list: list.format(resting) }),
    asking.length > 0 && t("closing.preview.texts", { list: list.format(asking) }),
    t("closing.preview.thanks", { count: subscribers }),
    t("closing.preview.reopening"),
  ];
  return {
    changes: changes.filter((line) => typeof line === "string"),
    ...{ total, waiting, devices, mailings, subscribers },
  };
}
