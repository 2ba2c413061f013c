import type { ReactElement } from "react";
import { ActionButton } from "@/components/admin/action-button";
import { Row } from "@/components/admin/rows";
import { LongText } from "@/components/moderation/long-text";
import { phoneLink } from "@/lib/common/phones";
import { emailLink } from "@/lib/common/url";
import type { Site } from "@/lib/features/content/site/schema";
import type { ListedVolunteer } from "@/lib/features/community/volunteers/schema";

export function VolunteerItem({ volunteer, site }: { volunteer: ListedVolunteer; site: Site }): ReactElement {
  const { id, serial, isNew, name, email, phone, note } = volunteer;
  const facts = (["town", "ways", "languages"] as const).filter((key) => volunteer[key]);
  return (
    <Row
      kicker={isNew && site.t("volunteers.admin.new")}
      title={name}
      facts={[site.dateTime(volunteer.createdAt)]}
      buttons={
        <>
          <ActionButton
            endpoint="/api/admin/volunteers"
            body={{ first: serial, last: serial, isNew: !isNew }}
            look={isNew ? "primary" : "secondary"}
          >
            {site.t(isNew ? "volunteers.admin.markSeen" : "volunteers.admin.markNew")}
          </ActionButton>
          <ActionButton
            endpoint="/api/admin/volunteers/delete"
            body={{ id }}
            look="danger"
            confirm={site.t("volunteers.admin.confirmDelete", { name })}
          >
            {site.t("volunteers.admin.delete")}
            <span className="sr-only">: {name}</span>
          </ActionButton>
        </>
      }
    >
      <dl className="mt-3 space-y-2">
        {facts.map((key) => (
          <div key={key}>
            <dt className="kicker">{site.t(`volunteers.columns.${key}`)}</dt>
            <dd>{volunteer[key]}</dd>
          </div>
        ))}
      </dl>
      {note && (
        <LongText lang={volunteer.language} more={site.t("admin.readAll")}>
          {note}
        </LongText>
      )}
      <div className="mt-1 flex flex-wrap gap-x-6">
        <a href={emailLink(email)} className="link target break-all">
          {email}
        </a>
        {phone && (
          <a href={phoneLink(phone)} className="link target">
            {phone}
          </a>
        )}
      </div>
    </Row>
  );
}
