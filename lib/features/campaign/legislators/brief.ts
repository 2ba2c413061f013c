import type { Lang } from "@/lib/common/language";
import { shorten, slugify } from "@/lib/common/text";
import { readOrigins } from "@/lib/features/campaign/petition/delivery";
import type { Split } from "@/lib/features/campaign/petition/schema";
import { sumOf } from "@/lib/features/campaign/petition/split";
import { getSite } from "@/lib/features/content/site/queries";
import { translator } from "@/lib/i18n/messages";
import { downloadResponse } from "@/lib/server/download";
import { Refusal } from "@/lib/server/refusal";
import { Report } from "@/lib/services/pdf/report";
import { listPressure } from "./pressure";
import { listZipsOf } from "./queries";

/** A rural district has over a hundred, and the page must stay one. */
const LISTED_ZIPS = 14;
/** What the figures take at most in large type, in points. Under a long demand they are set smaller. */
const ROOM_FOR_FIGURES = 415;

function describe(split: Split, lang: Lang, unnamed = 0): string {
  const t = translator(lang);
  const parts = split.map(({ way, count }) => t(`petition.ways.${way}`, { count }));
  if (unnamed > 0) parts.push(t("petition.ways.unnamed", { count: unnamed }));
  return parts.length > 0 ? t("legislators.brief.split", { parts: parts.join(", ") }) : "";
}

/** One page to hand to a legislator: the demand, and how many signed from their district. It names no signer. */
export async function briefPdf(id: string, lang: Lang): Promise<Response> {
  const [site, everyone, zips] = await Promise.all([getSite(lang), listPressure(), listZipsOf(id)]);
  const member = everyone.find((each) => each.id === id);
  if (!member) throw new Refusal(404, "legislators.unknown");
  if (!member.signers) throw new Refusal(409, "legislators.brief.noDistrict");
  const t = translator(lang);
  const day = site.date(new Date());
  const title = t("site.petition.intro", { name: site.name });
  const report = new Report({ title, lang, pageLabel: () => day });

  report.write(
    "note",
    shorten(t("legislators.seat", { chamber: member.chamber, district: member.district }), 70).toUpperCase(),
  );
  report.write(
    "title",
    t("legislators.brief.to", { chamber: member.chamber, name: shorten(member.name, 40) }),
  );
  report.rule();
  report.write("subheading", t("legislators.brief.demand", { name: site.name }));
  report.write("body", site.text("demand").text || title);
  if (site.text("demandUrl").text) report.write("note", shorten(site.text("demandUrl").text, 150));

  const style = report.roomLeft() < ROOM_FOR_FIGURES ? "subheading" : "heading";
  const smallPrint: string[] = [];
  for (const part of ["wholly", "partly"] as const) {
    const own = zips.filter(({ wholly }) => wholly === (part === "wholly")).map(({ zip }) => zip);
    const figure = t(`legislators.brief.${part}`, { count: member.signers[part] });
    if (own.length === 0) {
      // A city's district often holds no whole ZIP code. As a heading, that zero would read as no support.
      smallPrint.push(t("legislators.brief.noZips", { figure }));
      continue;
    }
    const codes = t("legislators.brief.zips", {
      zips: own.slice(0, LISTED_ZIPS).join(", "),
      more: Math.max(own.length - LISTED_ZIPS, 0),
    });
    report.write(style, figure);
    const means = t(`legislators.brief.${part}Means`);
    report.write("note", `${describe(member.splits[part], lang)} ${means} ${codes}`.trim());
  }
  for (const line of smallPrint) report.write("note", line);
  const { total, split } = await readOrigins(new Date());
  const method = t("legislators.brief.method", { address: decodeURI(site.url("petition")) });
  report.write("body", t("legislators.brief.total", { count: total, day }));
  report.write("note", `${describe(split, lang, total - sumOf(split))} ${method}`.trim());
  return downloadResponse(`${slugify(member.name)}-${lang}.pdf`, "application/pdf", report.end());
}
