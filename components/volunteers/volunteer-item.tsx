import type { ReactElement } from "react";
import { ActionButton } from "@/components/admin/action-button";
import { formatDateTime } from "@/lib/common/dates";
import type { Site } from "@/lib/features/site/schema";
import type { ListedVolunteer } from "@/lib/features/volunteers/schema";
import { translator } from "@/lib/i18n/messages";

export function VolunteerItem({ volunteer, site }: { volunteer: ListedVolunteer; site: Site }): ReactElement {
  const t = translator(site.lang);
  const { id, name, email, phone, note } = volunteer;
  const facts = (["town", "ways", "languages"] as const).filter((key) => volunteer[key]);
  return (
    <li className="py-6">
      <h2 dir="auto" className="font-serif text-2xl leading-tight font-medium">
        {name}
      </h2>
      <p className="text-sm text-ink-soft">
        {formatDateTime(volunteer.createdAt, site.lang, site.settings.TIME_ZONE)}
      </p>
      <dl className="mt-3 space-y-2">
        {facts.map((key) => (
          <div key={key}>
            <dt className="kicker">{t(`volunteer.columns.${key}`)}</dt>
            <dd>{volunteer[key]}</dd>
          </div>
        ))}
      </dl>
      <p
        lang={volunteer.language}
        dir="auto"
        className="mt-3 font-serif text-lg whitespace-pre-line empty:hidden"
      >
        {note}
      </p>
      <div className="mt-3 flex flex-wrap items-center gap-x-6 gap-y-2">
        <a href={`mailto:${encodeURIComponent(email).replace("%40", "@")}`} className="link target break-all">
          {email}
        </a>
        {phone && (
          <a href={`tel:${phone.replace(/[^\d+]/g, "")}`} className="link target">
            {phone}
          </a>
        )}
        <ActionButton
          endpoint="/api/admin/volunteers/delete"
          body={{ id }}
          look="danger"
          confirm={t("volunteer.admin.confirmDelete", { name })}
        >
          {t("volunteer.admin.delete")}
          <span className="sr-only">: {name}</span>
        </ActionButton>
      </div>
    </li>
  );
}
