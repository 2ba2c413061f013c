import type { ReactElement } from "react";
import { LinkList } from "@/components/admin/link-list";
import { isAtLeast, type Role } from "@/lib/common/roles";
import type { Site } from "@/lib/features/site/schema";
import { messages } from "@/lib/i18n/messages";
import { type RouteName, routes } from "@/lib/i18n/routes";
import type { Messages } from "@/lib/i18n/translator";

type Words = Messages["admin"];

const GROUPS: Record<keyof Words["groups"], (RouteName & keyof Words["pages"])[]> = {
  supporters: ["adminModeration", "adminInbox", "adminPetition", "adminVolunteers"],
  content: [
    "adminSetup",
    "adminTexts",
    "adminTimeline",
    "adminImages",
    "media",
    "adminEvents",
    "adminUpdates",
    "adminOfficials",
    "adminSettings",
  ],
  site: [
    "adminSections",
    "adminTrash",
    "adminPeople",
    "adminLog",
    "adminPrivacy",
    "adminBackup",
    "adminAccount",
  ],
};

/** The way to every admin page that a role may open. */
export function Directory({ site, role }: { site: Site; role: Role }): ReactElement[] {
  const words = messages[site.lang].admin;
  return (Object.keys(GROUPS) as (keyof typeof GROUPS)[]).map((group) => (
    <LinkList
      key={group}
      heading={words.groups[group]}
      links={GROUPS[group]
        .filter((route) => isAtLeast(role, routes[route].role ?? "editor"))
        .map((route) => ({ href: site.path(route), ...words.pages[route] }))}
    />
  ));
}
