import type { ReactElement } from "react";
import type { Tally } from "@/lib/features/campaign/petition/schema";
import type { Site } from "@/lib/features/content/site/schema";

interface Props {
  tally: Tally;
  site: Site;
}

/** Where the total comes from, once some of it was not signed on this site. */
export function Origins({ tally: { count, inPerson, elsewhere }, site }: Props): ReactElement | null {
  const { t } = site;
  if (inPerson === 0 && elsewhere.length === 0) return null;
  return (
    <ul className="mt-3 border-t border-rule pt-3 text-ink-soft">
      {elsewhere.map(({ label, count, link }) => {
        const words = t(label ? "petition.parts.source" : "petition.parts.imported", { count, label });
        return (
          <li key={label}>
            {link ? (
              <a href={link} rel="noreferrer" className="target link">
                {words}
              </a>
            ) : (
              words
            )}
          </li>
        );
      })}
      {count > inPerson && <li>{t("petition.parts.online", { count: count - inPerson })}</li>}
      {inPerson > 0 && <li>{t("petition.parts.inPerson", { count: inPerson })}</li>}
    </ul>
  );
}

export function Progress({ tally, site, brief }: Props & { brief?: boolean }): ReactElement {
  const { t } = site;
  const { total, waiting, goal, paperCount } = tally;
  const open = site.has("signing");
  function heading(): string {
    if (total === 0 && paperCount > 0) return t("petition.onlyPaper", { count: paperCount });
    if (!open) return total > 0 ? t("petition.closed.count", { count: total }) : t("petition.closed.heading");
    return total === 0 && waiting > 0 ? t("petition.noneYet") : t("petition.count", { count: total });
  }
  return (
    <div>
      <p className="heading">{heading()}</p>
      {/* The lines around it say the same in words. */}
      {open && (
        <div aria-hidden className="mt-3 h-1.5 bg-rule print:hidden">
          <div className="h-full bg-ink" style={{ width: `${Math.ceil((total / goal) * 100)}%` }} />
        </div>
      )}
      <p className="mt-2 flex flex-wrap justify-between gap-x-6 text-ink-soft">
        {open ? <span>{t("petition.goal", { goal })}</span> : <span>{t("petition.closed.noMore")}</span>}
        {waiting > 0 && <span>{t("petition.waiting", { count: waiting })}</span>}
        {total > 0 && paperCount > 0 && <span>{t("petition.paper", { count: paperCount })}</span>}
      </p>
      {!brief && <Origins tally={tally} site={site} />}
    </div>
  );
}
