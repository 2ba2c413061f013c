import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NoticePage } from "@/components/layout/notice-page";
import type { Lang } from "@/lib/common/language";
import { getSite } from "@/lib/features/content/site/queries";
import type { Site } from "@/lib/features/content/site/schema";
import { langOf, type PageProps } from "@/lib/i18n/page-params";
import type { RouteName } from "@/lib/i18n/routes";
import type { Translator } from "@/lib/i18n/translator";

type Props = PageProps<{ id?: string }>;
type Render<Given> = (given: Given) => ReactNode | Promise<ReactNode>;

interface Visit {
  site: Site;
  lang: Lang;
  t: Translator;
  /** Only in a route that has one. */
  id?: string;
}

/** A public page that cannot be switched off. */
export function publicPage(render: Render<Visit>): Render<Props> {
  return async (props) => {
    const site = await getSite(await langOf(props));
    return render({ site, lang: site.lang, t: site.t, id: (await props.params).id });
  };
}

/**
 * The page of a section that the family can switch off. A layout could not do this: the page's content
 * would still be sent, in React's payload.
 */
export function inSection(route: RouteName, render: Render<Visit>): Render<Props> {
  return publicPage((visit) =>
    visit.site.has(route) ? (
      render(visit)
    ) : (
      <NoticePage site={visit.site} notice={visit.site.noticeFor(route)} />
    ),
  );
}

/** The `generateMetadata` of a page that needs more than a title. */
export function describedBy(
  describe: (lang: Lang, id: string) => Promise<Metadata>,
): (props: Props) => Promise<Metadata> {
  return async (props) => describe(await langOf(props), (await props.params).id ?? "");
}
