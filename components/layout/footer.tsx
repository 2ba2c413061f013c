import type { ReactElement } from "react";
import { EditLink, EditText } from "@/components/editor/edit-link";
import { NEW_TAB } from "@/components/ui/button";
import { Candle } from "@/components/ui/icon";
import { WhenNear } from "@/components/ui/when-near";
import type { CaptchaTask } from "@/lib/common/captcha";
import { dayIn } from "@/lib/common/dates";
import { type Site, SOCIAL_LINKS } from "@/lib/features/content/site/schema";
import { FOOTER_LINK, FooterPages } from "./footer-pages";
import { VisitorCounter } from "./visitor-counter";

export function Footer({ site, captcha }: { site: Site; captcha: CaptchaTask["provider"] }): ReactElement {
  const { t } = site;
  const outside = (["donateUrl", ...SOCIAL_LINKS] as const).filter((key) => site.text(key).text);
  const today = dayIn(site.settings.TIME_ZONE, new Date());
  const ends = [site.deathDay || today, today].map((day) => day.slice(0, 4));
  const years = [...new Set(ends)].join("–");
  return (
    <footer className="bg-ink text-paper print:hidden">
      <div className="page-width pt-7 pb-5 lg:pt-5 lg:pb-2">
        <div className="items-center justify-between gap-x-8 lg:flex">
          <div className="flex min-w-0 items-center gap-3">
            <Candle className="h-9 lg:h-7" />
            <p className="min-w-0 flex-wrap items-baseline gap-x-4 font-serif lg:flex">
              <span className="block min-w-0 text-2xl leading-tight">{site.name}</span>{" "}
              <span className="block text-sm text-paper/80 sm:text-base">{site.lifeDates}</span>
            </p>
          </div>
          <ul
            aria-label={t("layout.elsewhere")}
            className="flex flex-wrap gap-x-6 font-medium text-gold empty:hidden max-lg:mt-2"
          >
            {outside.map((key) => (
              <li key={key}>
                <a href={site.text(key).text} {...NEW_TAB} className={FOOTER_LINK}>
                  {t(`layout.links.${key}`)}
                </a>
              </li>
            ))}
          </ul>
        </div>
        <EditText site={site} text="banner" />
        <EditLink site={site} href={site.path("adminSetupStep", "links")} what={t("setup.steps.links")} />
        <WhenNear>
          <FooterPages site={site} />
        </WhenNear>
        <div className="flex-row-reverse items-center justify-between gap-x-8 text-sm text-paper/80 lg:flex">
          <p className="flex shrink-0 flex-wrap gap-x-6 *:underline">
            <a href="#all-pages" className="target lg:hidden noscript:hidden">
              {t("layout.allPages")}
            </a>
            <a href={site.path("privacy")} className="target lg:hidden noscript:hidden">
              {t("layout.pages.privacy")}
            </a>
            <a href={site.path("login")} rel="nofollow" className="target">
              {t("layout.topBar.familySignIn")}
            </a>
          </p>
          <div className="min-w-0 py-2 lg:flex lg:flex-wrap lg:gap-x-4">
            <p>
              {t("layout.copyright", { years, name: site.name })}
              {captcha !== "off" && `. ${t(`layout.captcha.${captcha}`)}`}
            </p>
            <VisitorCounter words={site.words.layout.counter} />
          </div>
        </div>
      </div>
    </footer>
  );
}
