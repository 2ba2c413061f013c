import { dayIn } from "@/lib/common/dates";
import { batchesOf } from "@/lib/common/group";
import type { Lang } from "@/lib/common/language";
import { getSettings } from "@/lib/features/content/site/queries";
import { messages } from "@/lib/i18n/messages";
import { csvResponse } from "@/lib/server/download";
import { describer } from "./describe";
import { findSupporters, listMailboxes } from "./queries";
import type { Described, SupporterFilter } from "./schema";

const BATCH = 500;

export async function supportersCsv(filter: SupporterFilter, lang: Lang): Promise<Response> {
  const [{ TIME_ZONE }, mailboxes] = await Promise.all([getSettings(), listMailboxes(filter)]);
  const { columns, languages } = messages[lang].supporters;
  const describe = describer(lang, TIME_ZONE);
  async function* batches(): AsyncGenerator<Described[]> {
    for (const batch of batchesOf(mailboxes, BATCH)) yield (await findSupporters(batch, lang)).map(describe);
  }
  return csvResponse<Described>(
    "supporters.csv",
    [
      [columns.name, ({ name }) => name],
      [columns.email, ({ email }) => email],
      [columns.town, ({ town }) => town],
      [columns.zip, ({ zip }) => zip],
      [columns.language, ({ language }) => (language ? languages[language] : "")],
      [columns.did, ({ did }) => did.join("; ")],
      [columns.updates, ({ where }) => (where ? columns.yes : columns.no)],
      [columns.agreedOn, ({ where, updates }) => (where && updates ? dayIn(TIME_ZONE, updates.at) : "")],
      [columns.agreedWhere, ({ where }) => where],
      [columns.agreed, ({ agreed }) => agreed.join("; ")],
      [columns.stopped, ({ stop }) => stop],
    ],
    batches(),
  );
}
