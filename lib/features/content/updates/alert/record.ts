import { DateTime } from "luxon";
import { getTimeZone } from "@/lib/features/content/site/queries";
import type { Alert } from "@/lib/server/generated/client";
import { Refusal } from "@/lib/server/refusal";
import { RecordKind } from "@/lib/services/records/kind";
import { toAlertValues } from "./queries";
import type { AlertValues } from "./schema";

/** There is one record, so its history holds every alert. Ending it moves it to the trash. */
export const alerts = new RecordKind<Alert, AlertValues>({
  kind: "alert",
  table: "Alert",
  texts: ["text"],
  // An earlier alert's end has mostly passed.
  notRestored: ["until"],
  publicWhile: (_, { until }) => until > new Date(),
  read: async (row) => toAlertValues(row, await getTimeZone()),
  write: async ({ text, url, until }) => {
    // Each of two editors may have emptied one language.
    if (!text.en && !text.es) throw new Refusal(400, "updates.alert.problems.text", { field: "text.es" });
    const end = DateTime.fromISO(until, { zone: await getTimeZone() });
    if (!end.isValid) throw new Refusal(400, "updates.alert.problems.until", { field: "until" });
    if (end <= DateTime.now()) throw new Refusal(400, "updates.alert.problems.past", { field: "until" });
    return { textEn: text.en, textEs: text.es, url, until: end.toJSDate() };
  },
  beforeBringingBack: async ({ until }) => {
    if (until <= new Date()) throw new Refusal(409, "updates.alert.problems.over");
    return {};
  },
});
