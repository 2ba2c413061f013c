import type { ReactElement } from "react";
import { ActionButton } from "@/components/admin/action-button";
import { FoldedRow } from "@/components/admin/folded-row";
import { phoneLink } from "@/lib/common/phones";
import { emailLink } from "@/lib/common/url";
import type { Described } from "@/lib/features/audience/supporters/schema";
import type { ListedVolunteer } from "@/lib/features/community/volunteers/schema";
import type { Site } from "@/lib/features/content/site/schema";

interface Props {
  person: Described;
  offers: ListedVolunteer[];
  site: Site;
}

const joined = (parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" · ");

export function PersonRow({ person, offers, site }: Props): ReactElement {
  const { t } = site;
  const { columns, brief, languages, admin } = site.words.supporters;
  const { name, email, town, zip, language, did, agreed, stop } = person;
  const receives = stop ? [stop, ...agreed] : agreed;
  const parts: { term: string; lines: string[]; phone?: string }[] = [
    { term: columns.did, lines: did },
    // Relatives may share an address, so each offer keeps its name.
    ...offers.map((offer) => ({
      term: t("supporters.admin.offer", { name: offer.name }),
      lines: [offer.ways, offer.languages, offer.note].filter(Boolean),
      phone: offer.phone,
    })),
    { term: columns.agreed, lines: receives.length > 0 ? receives : [t("supporters.agreed.none")] },
  ];
  const whose = <span className="sr-only">: {email}</span>;
  return (
    <FoldedRow
      title={name || email}
      note={joined([
        town,
        person.signed && brief.signed,
        person.where && brief.updates,
        person.volunteered && brief.volunteered,
        person.coming.length > 0 && brief.coming,
        person.wrote && brief.wrote,
        stop && brief.stopped,
      ])}
      facts={[joined([`${town} ${zip}`.trim(), language && languages[language]])]}
      buttons={
        <>
          {!stop && agreed.length > 0 && (
            <ActionButton
              endpoint="/api/admin/privacy/stop_mail"
              body={{ email }}
              confirm={t("supporters.admin.confirmStop", { email })}
            >
              {admin.stop}
              {whose}
            </ActionButton>
          )}
          <ActionButton
            endpoint="/api/admin/privacy/erase"
            body={{ email }}
            look="danger"
            confirm={t("supporters.privacy.owner.confirm", { email })}
          >
            {admin.erase}
            {whose}
          </ActionButton>
        </>
      }
    >
      <a href={emailLink(email)} className="link target">
        {email}
      </a>
      <dl className="space-y-3">
        {parts
          .filter(({ lines }) => lines.length > 0)
          .map((part, place) => (
            <div key={place} className="space-y-1">
              <dt className="kicker">{part.term}</dt>
              {part.lines.map((line, place) => (
                <dd key={place}>{line}</dd>
              ))}
              {part.phone && (
                <dd>
                  <a href={phoneLink(part.phone)} className="link target">
                    {part.phone}
                  </a>
                </dd>
              )}
            </div>
          ))}
      </dl>
    </FoldedRow>
  );
}
