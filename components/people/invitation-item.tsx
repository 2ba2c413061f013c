import type { ReactElement } from "react";
import { ActionButton } from "@/components/admin/action-button";
import { Actions } from "@/components/ui/page";
import { formatDateTime } from "@/lib/common/dates";
import type { OpenInvitation } from "@/lib/features/people/schema";
import type { Site } from "@/lib/features/site/schema";
import { translator } from "@/lib/i18n/messages";
import { LinkButton } from "./link-to-send";

interface Props {
  invitation: OpenInvitation;
  site: Site;
  canMail: boolean;
}

export function InvitationItem({ invitation, site, canMail }: Props): ReactElement {
  const t = translator(site.lang);
  const { id, name, email, role, expired } = invitation;
  const date = formatDateTime(invitation.expiresAt, site.lang, site.settings.TIME_ZONE);
  return (
    <li className="py-5 first:pt-0 last:pb-0">
      <p className="kicker mb-1">{t(`people.roles.${role}.name`)}</p>
      <h3 className="font-serif text-2xl leading-tight font-medium">
        {name || email || t("people.invitation.unnamed")}
      </h3>
      <div className="mt-1 text-sm text-ink-soft">
        {name && email && <p>{email}</p>}
        <p>{expired ? t("people.invitation.expired") : t("people.invitation.expires", { date })}</p>
      </div>
      <Actions className="mt-4">
        <LinkButton endpoint="/api/admin/people/resend" id={id}>
          {t(canMail && email ? "people.invitation.resend" : "people.invitation.renew")}
        </LinkButton>
        <ActionButton
          endpoint="/api/admin/people/revoke"
          body={{ id }}
          look="danger"
          confirm={t("people.invitation.confirmRevoke")}
        >
          {t("people.invitation.revoke")}
        </ActionButton>
      </Actions>
    </li>
  );
}
