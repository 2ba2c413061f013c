import { dayIn } from "@/lib/common/dates";
import { type Lang, LOCALES, localize, otherLang } from "@/lib/common/language";
import { fullName } from "@/lib/common/text";
import { getSite } from "@/lib/features/content/site/queries";
import type { Site } from "@/lib/features/content/site/schema";
import { translator } from "@/lib/i18n/messages";
import { downloadResponse } from "@/lib/server/download";
import { type Column, Report } from "@/lib/services/pdf/report";
import {
  countRepeats,
  listTowns,
  listWordings,
  type Origins,
  readOrigins,
  readSignatures,
  type SignedWording,
  sourceOf,
} from "./delivery";
import { countOnPaperOnly, getNumbers } from "./queries";
import { sumOf } from "./split";
import { type Town, withState } from "@/lib/common/towns";
import { findShownStatement, SAMPLE_WORDING, type Statement } from "./wording";

interface Contents {
  site: Site;
  moment: Date;
  statement: Statement | null;
  wordings: SignedWording[];
  origins: Origins;
  repeats: number;
  paperCount: number;
  towns: Town[];
}

/** Officials are told where each part of the total comes from, and what stands behind it. */
function writeOrigins(report: Report, { site, origins: { split, elsewhere } }: Contents): void {
  const t = translator(site.lang);
  for (const { way, count } of split) report.write("body", t(`petition.document.ways.${way}`, { count }));
  if (elsewhere.length === 0) return;
  const unnamed = elsewhere.reduce((sum, { count, imported }) => sum + count - imported, 0);
  if (unnamed > 0) report.write("body", t("petition.document.ways.unnamed", { count: unnamed }));
  report.write("note", t("petition.document.elsewhere"));
  for (const { label, count, imported, link } of elsewhere) {
    const part = t(label ? "petition.parts.source" : "petition.parts.imported", { count, label });
    const listed = imported === count ? "all" : imported > 0 ? "some" : "none";
    report.write("note", `${part}. ${t(`petition.document.listed.${listed}`, { imported })} ${link}`.trim());
  }
}

function writeStatement(report: Report, contents: Contents): void {
  const { site, moment, statement, origins, repeats, paperCount } = contents;
  const t = translator(site.lang);
  const day = site.date(moment);
  report.write("note", t("petition.heading").toUpperCase());
  report.write("title", t("site.petition.intro", { name: site.name }));
  report.rule();
  if (statement) report.markdown(localize(site.lang, statement).text);
  report.write("heading", t("petition.document.signed", { count: origins.total }));
  writeOrigins(report, contents);
  if (paperCount > 0) report.write("body", t("petition.document.paper", { count: paperCount }));
  report.write("note", t("petition.document.asOf", { day, address: decodeURI(site.url("petition")) }));
  report.write("note", t("petition.document.rule", { repeats }));
}

function writeWordings(report: Report, { site: { lang }, statement, wordings }: Contents): void {
  const t = translator(lang);
  const printed = new Set(statement && [localize(lang, statement).text]);
  report.write("heading", t("petition.document.wordings"));
  for (const wording of wordings) {
    report.write(
      "subheading",
      t("petition.document.wording", { number: wording.number, count: wording.count }),
    );
    if (wording.id === statement?.id) report.write("body", t("petition.document.current"));
    else if (wording.id === SAMPLE_WORDING) report.write("body", t("petition.document.sample"));
    else {
      const { text } = localize(lang, wording);
      if (printed.has(text)) report.write("note", t("petition.document.otherLanguage"));
      report.markdown(printed.has(text) ? localize(otherLang(lang), wording).text : text);
      printed.add(text);
    }
  }
}

function writeTowns(report: Report, { site: { lang }, towns, origins }: Contents): void {
  const t = translator(lang);
  const { format } = new Intl.NumberFormat(LOCALES[lang]);
  const printable = towns.filter(({ city }) => report.canPrint(city));
  const others = sumOf(origins.split) - sumOf(printable);
  report.write("heading", t("petition.document.towns"));
  const addRow = report.table([
    { heading: t("petition.columns.city"), share: 4 },
    { heading: t("petition.columns.count"), share: 1, right: true },
  ]);
  for (const town of printable) addRow([town.city, format(town.count)]);
  if (others > 0) addRow([t("petition.document.otherTowns"), format(others)]);
}

async function* writeNames(report: Report, contents: Contents, reworded: boolean): AsyncGenerator<Buffer> {
  const t = translator(contents.site.lang);
  const { TIME_ZONE } = contents.site.settings;
  const numbers = new Map(contents.wordings.map(({ id, number }) => [id, String(number)]));
  const { sources, mixed } = contents.origins;
  const columns: Column[] = [
    { heading: t("petition.columns.number"), share: mixed ? 11 : 9, right: true },
    { heading: t("petition.columns.name"), share: 34 },
    { heading: t("petition.columns.city"), share: 22 },
    { heading: t("petition.columns.zip"), share: mixed ? 15 : 13 },
    { heading: t("petition.columns.day"), share: mixed ? 15 : 13 },
    ...(mixed ? [{ heading: t("petition.columns.source"), share: 19 }] : []),
    ...(reworded ? [{ heading: t("petition.columns.wording"), share: mixed ? 11 : 9, right: true }] : []),
  ];
  let [listed, unprintable] = [0, false];
  function shown(typed: string): string {
    if (report.canPrint(typed)) return typed;
    unprintable = true;
    return t("petition.document.otherScript");
  }
  report.newPage();
  report.write("heading", t("petition.document.names"));
  const addRow = report.table(columns);
  for await (const rows of readSignatures(contents.moment)) {
    for (const row of rows) {
      const source = mixed ? [shown(sourceOf(row, sources, contents.site.lang))] : [];
      const who = [shown(fullName(row)) + (row.unproven ? " *" : ""), shown(withState(row)), row.zip];
      addRow([
        String(row.number),
        ...who,
        dayIn(TIME_ZONE, row.createdAt),
        ...source,
        numbers.get(row.wordingId ?? "") ?? "",
      ]);
      listed = row.number;
      yield* report.finishedPages();
    }
  }
  report.write("subheading", t("petition.document.end", { count: listed }));
  if (unprintable) report.write("note", t("petition.document.otherScriptNote"));
}

async function* writeDocument(report: Report, contents: Contents): AsyncGenerator<Buffer> {
  const reworded = contents.wordings.some(({ id }) => id !== contents.statement?.id);
  writeStatement(report, contents);
  if (reworded) writeWordings(report, contents);
  if (contents.origins.split.length > 0) {
    writeTowns(report, contents);
    yield* writeNames(report, contents, reworded);
  }
  yield* report.end();
}

/** The petition as it is handed over: the statement, totals by town and every name, but no address. */
export async function petitionPdf(lang: Lang): Promise<Response> {
  const moment = new Date();
  const site = await getSite(lang);
  const [statement, wordings, towns, repeats, origins, paperCount] = await Promise.all([
    findShownStatement(site),
    listWordings(moment),
    listTowns(moment),
    countRepeats(),
    readOrigins(moment),
    getNumbers().then(countOnPaperOnly),
  ]);
  const t = translator(lang);
  const title = t("site.petition.intro", { name: site.name });
  const report = new Report({ title, lang, pageLabel: (page) => t("petition.document.page", { page }) });
  const contents = { site, moment, statement, wordings, origins, repeats, paperCount, towns };
  return downloadResponse(`petition-${lang}.pdf`, "application/pdf", writeDocument(report, contents));
}
