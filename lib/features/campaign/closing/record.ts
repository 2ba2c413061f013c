import type { Closing } from "@/lib/server/generated/client";
import { Refusal } from "@/lib/server/refusal";
import { RecordKind } from "@/lib/services/records/kind";
import type { ClosingValues } from "./schema";

/** There is one record, so its history holds the words of every closing. */
export const closings = new RecordKind<Closing, ClosingValues>({
  kind: "closing",
  table: "Closing",
  texts: ["text"],
  fields: ["outcome"],
  notRestored: ["outcome"],
  publicWhile: (_, { closedAt }) => closedAt !== null,
  write: ({ text }) => {
    if (!text.en && !text.es) throw new Refusal(400, "closing.problems.text", { field: "text.es" });
    return {};
  },
});
