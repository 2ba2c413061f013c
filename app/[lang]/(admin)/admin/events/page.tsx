import { adminPage } from "@/app/[lang]/(admin)/pages";
import { Chips } from "@/components/admin/chips";
import { Disclosure } from "@/components/admin/disclosure";
import { LinkList, type ListedLink } from "@/components/admin/link-list";
import { ListPager } from "@/components/admin/list-pager";
import { SearchForm } from "@/components/admin/search-form";
import { eventLink, turnoutLink } from "@/components/calendar/event-link";
import { FollowedCalendars } from "@/components/calendar/followed-calendars";
import { FollowForm, ImportForm } from "@/components/calendar/import-form";
import { translationMark } from "@/components/editor/translation-mark";
import { Alert } from "@/components/ui/alert";
import { LinkRow, Page } from "@/components/ui/page";
import { matchesSearch } from "@/components/ui/search";
import { inZone } from "@/lib/common/series";
import { listEvents, PAGE_SIZE } from "@/lib/features/campaign/calendar/admin-list";
import { listFollowed } from "@/lib/features/campaign/calendar/importing/following";
import { eventTranslationNeed } from "@/lib/features/campaign/calendar/schema";
import { repeats } from "@/lib/features/campaign/calendar/series";
import { listTurnouts } from "@/lib/features/campaign/coming/queries";
import { titled } from "@/lib/features/content/site/metadata";
import type { Site } from "@/lib/features/content/site/schema";
import { LIST_SEARCH_LIMIT, text } from "@/lib/i18n/fields";

export const generateMetadata = titled("adminEvents", "calendar.admin.heading");

const VIEWS = ["coming", "past", "lists"] as const;

async function listLinks(
  site: Site,
  view: (typeof VIEWS)[number],
  search: string,
  before?: string,
): Promise<{ links: ListedLink[]; next?: string }> {
  if (view === "lists") {
    const all = (await listTurnouts()).filter(({ plan: { title, location } }) =>
      matchesSearch(search, [title.en, title.es, location]),
    );
    const rest = all.slice(all.findIndex(({ id }) => id === before) + 1);
    const links = rest.slice(0, PAGE_SIZE).map((turnout) => turnoutLink(turnout, site));
    return { links, next: rest[PAGE_SIZE] && rest[PAGE_SIZE - 1]?.id };
  }
  const { events, next } = await listEvents(view === "past", before, search);
  const zone = site.settings.TIME_ZONE;
  const links = events.map((series) => {
    const { id, titleEn: en, titleEs: es, cancelled, shown } = series;
    const [start, end] = [inZone(shown.start, zone), inZone(shown.end, zone)];
    return {
      ...eventLink({ title: { en, es }, cancelled, start, end }, site, site.path("adminEvent", id)),
      marks: [
        series.pinned && site.words.calendar.admin.pinned,
        repeats(series) && site.words.calendar.admin.repeats,
        translationMark(eventTranslationNeed(series), site),
      ],
    };
  });
  return { links, next };
}

export default adminPage("adminEvents", async ({ site, query }) => {
  const view = VIEWS.find((each) => each in query) ?? "coming";
  const [before, search] = [query.before?.toString(), text(LIST_SEARCH_LIMIT).catch("").parse(query.search)];
  const { links, next } = await listLinks(site, view, search, before);
  const { admin, import: importing, follow } = site.words.calendar;
  const words = site.words.admin;
  return (
    <Page title={admin.heading}>
      {"deleted" in query && <Alert tone="success" heading={admin.deleted} className="mb-4" />}
      <LinkRow href={site.path("adminEvent", "new")}>{admin.add}</LinkRow>
      <Disclosure label={importing.heading} className="mt-1">
        <p>{importing.text}</p>
        <ImportForm />
        <Disclosure label={follow.open}>
          <FollowForm />
        </Disclosure>
      </Disclosure>
      <FollowedCalendars calendars={await listFollowed()} site={site} />
      <Chips
        label={words.show}
        chips={VIEWS.map((each) => ({ label: admin[each], href: `?${each}`, current: each === view }))}
      />
      {(search || before || next) && (
        <SearchForm
          label={words.search}
          limit={LIST_SEARCH_LIMIT}
          chosen={{ search }}
          kept={{ [view]: "" }}
        />
      )}
      <LinkList
        links={links}
        empty={search ? words.nothingFound : view === "lists" ? admin.noLists : admin.none}
      />
      <ListPager site={site} before={before} next={next} query={{ [view]: "", search }} />
      <a href={site.path("standouts")} className="link target mt-4">
        {admin.view}
      </a>
    </Page>
  );
});
