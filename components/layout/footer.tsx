import type { ReactElement } from "react";
import { EditLink, EditText } from "@/components/editor/edit-link";
import { NEW_TAB } from "@/components/ui/button";
import { Candle } from "@/components/ui/icon";
import type { CaptchaTask } from "@/lib/common/captcha";
import { dayIn } from "@/lib/common/dates";
import { type Site, SOCIAL_LINKS } from "@/lib/features/site/schema";
import { messages, translator } from "@/lib/i18n/messages";
import { footerEntries } from "./navigation";
import { VisitorCounter } from "./visitor-counter";

const LINK = "target underline-offset-4 hover:underline";

export function Footer({ site, captcha }: { site: Site; captcha: CaptchaTask["provider"] }): ReactElement {
  const t = translator(site.lang);
  const outside = (["donateUrl", ...SOCIAL_LINKS] as const).filter((key) => site.text(key).text);
  return (
    <footer className="bg-ink text-paper print:hidden">
      <div className="page-width grid grid-cols-1 gap-8 py-12 xl:grid-cols-3">
        <div className="min-w-0">
          <Candle className="mb-4 h-9" />
          <p className="font-serif text-3xl leading-tight text-balance">{site.name}</p>
          <p className="mt-1 font-serif text-lg">{site.lifeDates}</p>
          <ul
            aria-label={t("layout.elsewhere")}
            className="mt-3 flex flex-wrap gap-x-6 font-medium text-gold empty:hidden"
          >
            {outside.map((key) => (
              <li key={key}>
                <a href={site.text(key).text} {...NEW_TAB} className={LINK}>
                  {t(`layout.links.${key}`)}
                </a>
              </li>
            ))}
          </ul>
          <EditText site={site} text="banner" />
          <EditLink site={site} href={site.path("adminSetupStep", "links")} what={t("setup.steps.links")} />
        </div>
        <nav id="all-pages" aria-label={t("layout.allPages")} className="xl:col-span-2">
          <ul className="columns-[7.5rem] gap-5">
            {footerEntries(site).map(({ items, ...title }) => (
              <li key={title.route} className="break-inside-avoid pb-4">
                <a href={title.href} className={`${LINK} font-serif text-xl`}>
                  {title.label}
                </a>
                <ul className="text-[0.9375rem] leading-snug text-paper/80 empty:hidden">
                  {items.map(({ route, href, label }) => (
                    <li key={route}>
                      <a href={href} className={LINK}>
                        {label}
                      </a>
                    </li>
                  ))}
                </ul>
              </li>
            ))}
          </ul>
        </nav>
        <div className="space-y-1 border-t border-paper/20 pt-6 text-sm text-paper/80 xl:col-span-3">
          <VisitorCounter words={messages[site.lang].layout.counter} />
          {captcha !== "off" && <p>{t(`layout.captcha.${captcha}`)}</p>}
          <p>
            {t("layout.copyright", {
              year: dayIn(site.settings.TIME_ZONE, new Date()).slice(0, 4),
              name: site.name,
            })}
          </p>
          <a href={site.path("login")} rel="nofollow" className={`${LINK} underline`}>
            {t("layout.familyLogin")}
          </a>
        </div>
      </div>
    </footer>
  );
}
