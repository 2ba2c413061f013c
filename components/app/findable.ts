import type { ListedLink } from "@/components/admin/link-list";
import { messages } from "@/lib/i18n/messages";
import { mayOpen } from "@/lib/i18n/may-open";
import { locate, type NamedRoute } from "./screens";
import type { Viewer } from "./ways";

/** Every address that More's search can lead this viewer to, with all that it is called. */
export function listFindable({ site, role }: Viewer): (ListedLink & { words: string })[] {
  const { app, admin } = site.words;
  const routes = Object.keys(app.calledAlso) as (NamedRoute & keyof typeof app.calledAlso)[];
  const pages = routes
    .filter((route) => mayOpen(role, route))
    .map((route) => {
      const { screen } = locate(route);
      const words = Object.values(messages).flatMap(({ app, admin }) => [
        admin.pages[route],
        app.screens[screen].label,
        app.calledAlso[route],
      ]);
      const names = new Set([app.screens[screen].label, admin.pages[route]]);
      return { href: site.path(route), label: [...names].join(": "), words: words.join(" ") };
    });
  const book = {
    href: `${site.path("adminTexts")}?book#book`,
    label: site.words.book.form.heading,
    words: Object.values(messages)
      .map(({ book }) => `${book.form.heading} ${book.called}`)
      .join(" "),
  };
  const phone = Object.values(messages).map(({ app }) => app.phoneCalled);
  // The query makes the page load anew, without the search that hides that part.
  return [
    ...pages,
    ...(mayOpen(role, "adminTexts") ? [book] : []),
    {
      href: `${site.path("adminMore")}?phone#phone`,
      label: site.words.phone.heading,
      words: phone.join(" "),
    },
  ];
}
