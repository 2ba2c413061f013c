import type { Bilingual } from "@/lib/common/language";
import { db } from "@/lib/server/db";
import type { TimelineEntry } from "@/lib/server/generated/client";
import { Refusal } from "@/lib/server/refusal";
import { RecordKind } from "@/lib/services/records/kind";
import { BLANK_ENTRY, type EntryValues, isBlank } from "./schema";
import { lineUpSources } from "./sources";

function withoutSample(values: EntryValues, sample: EntryValues): EntryValues {
  const own = (part: "title" | "body"): Bilingual => ({
    en: values[part].en === sample[part].en ? "" : values[part].en,
    es: values[part].es === sample[part].es ? "" : values[part].es,
  });
  const title = own("title");
  if (!title.en && !title.es) throw new Refusal(400, "editor.timeline.titleRequired", { field: "title.es" });
  const sources = values.sources.filter(({ url }) => !sample.sources.some((source) => source.url === url));
  return { ...values, title, body: own("body"), sources };
}

export const entries = new RecordKind<TimelineEntry, EntryValues>({
  kind: "timeline",
  table: "TimelineEntry",
  gone: "editor.timeline.gone",
  lock: "content",
  texts: ["title", "body"],
  fields: ["day", "videoUrl", "sources", "picture", "keyMoment"],
  blank: BLANK_ENTRY,
  publicWhile: (isOn) => isOn("timeline"),
  overSample: withoutSample,
  // An answer's entry has its step's id, and is no more public than it.
  beforeBringingBack: async ({ id }) => {
    const shown = { kind: "answered", deletedAt: null, question: { published: true, deletedAt: null } };
    const step = await db().questionStep.count({ where: { id } });
    if (step > (await db().questionStep.count({ where: { id, ...shown } })))
      throw new Refusal(409, "questions.refused.noPublicAnswer");
    return {};
  },
  lineUp: ({ base, mine, theirs }, choices) => {
    const lists = lineUpSources(
      { base: base.sources ?? [], mine: mine.sources, theirs: theirs.sources },
      choices,
    );
    return {
      base: { ...base, sources: lists.base },
      mine: { ...mine, sources: lists.mine },
      theirs: { ...theirs, sources: lists.theirs },
    };
  },
  tidy: (values) => ({ ...values, sources: values.sources.filter((source) => !isBlank(source)) }),
});
