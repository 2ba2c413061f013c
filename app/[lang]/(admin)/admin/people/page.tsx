import type { ReactElement } from "react";
import { Section } from "@/components/admin/section";
import { InvitationItem } from "@/components/people/invitation-item";
import { InviteForm } from "@/components/people/invite-form";
import { PersonItem } from "@/components/people/person-item";
import { Page } from "@/components/ui/page";
import { listInvitations, listPeople } from "@/lib/features/people/queries";
import { titled } from "@/lib/features/site/metadata";
import { getSite } from "@/lib/features/site/queries";
import { messages } from "@/lib/i18n/messages";
import { langOf, type PageProps } from "@/lib/i18n/page-params";
import { requirePage } from "@/lib/server/require-page";
import { mailIsSetUp } from "@/lib/services/mail/outbox";

export const generateMetadata = titled("adminPeople", "people.heading");

export default async function People(props: PageProps): Promise<ReactElement> {
  const lang = await langOf(props);
  const you = await requirePage("adminPeople", lang);
  const [site, people, invitations] = await Promise.all([getSite(lang), listPeople(), listInvitations()]);
  const oneOwner = people.filter(({ role }) => role === "owner").length === 1;
  const words = messages[lang].people;
  return (
    <Page title={words.heading} intro={words.intro}>
      <Section heading={words.team}>
        <ul className="divide-y divide-rule">
          {people.map((person) => (
            <PersonItem
              key={person.id}
              person={person}
              isYou={person.id === you.id}
              isLastOwner={oneOwner && person.role === "owner"}
            />
          ))}
        </ul>
      </Section>
      <Section heading={words.invite.heading}>
        <InviteForm canMail={mailIsSetUp()} />
      </Section>
      {invitations.length > 0 && (
        <Section heading={words.invitation.heading}>
          <p>{words.invitation.intro}</p>
          <ul className="divide-y divide-rule">
            {invitations.map((invitation) => (
              <InvitationItem
                key={invitation.id}
                invitation={invitation}
                site={site}
                canMail={mailIsSetUp()}
              />
            ))}
          </ul>
        </Section>
      )}
    </Page>
  );
}
