import type { ReactElement } from "react";
import { NEW_TAB } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import type { ShownAlert } from "@/lib/features/content/updates/alert/schema";
import type { Site } from "@/lib/features/content/site/schema";

/**
 * A cache or an open tab can keep a page long after its alert is over. This runs before the alert's words are read, so
 * one that is over is never painted. One that ends before someone's eyes keeps its room until they look away.
 */
const END_IN_TIME = `(function(box){
function look(unseen){if(Date.now()>=box.dataset.until){box.dataset.over="";if(unseen)box.hidden=true}}
look(true);setInterval(look,1000);document.addEventListener("visibilitychange",look)
})(document.currentScript.parentNode)`;

const LINE = "page-width flex items-center gap-3 py-2.5 md:justify-center";

export function SiteAlert({ site, alert }: { site: Site; alert: ShownAlert }): ReactElement {
  const words = site.words.updates.alert;
  const { text, lang, link } = alert;
  // On a phone a long one needs smaller letters and the whole width.
  const long = text.length > 80;
  const line = (
    <>
      <span className={long ? "max-md:hidden" : ""}>
        <Icon name="urgent" />
      </span>
      <span
        lang={lang}
        className={`min-w-0 leading-snug font-semibold max-md:grow md:text-lg ${long ? "max-md:text-sm max-md:leading-snug" : ""} ${link ? "underline decoration-white/60 underline-offset-3" : ""}`}
      >
        {text}
      </span>
    </>
  );
  return (
    <aside
      key={alert.id}
      id="site-alert"
      aria-label={words.label}
      data-until={alert.until.getTime()}
      suppressHydrationWarning
      className="group/alert relative bg-paper-deep print:hidden"
    >
      <script dangerouslySetInnerHTML={{ __html: END_IN_TIME }} />
      <div data-nosnippet className="bg-danger text-white group-data-over/alert:invisible">
        {link ? (
          <a href={link.href} {...(link.outside && NEW_TAB)} className={`${LINE} -outline-offset-4`}>
            {line}
            <Icon name={link.outside ? "outside" : "next"} />
          </a>
        ) : (
          <p className={LINE}>{line}</p>
        )}
      </div>
      <div
        data-nosnippet
        className="absolute inset-0 hidden items-center justify-center text-ink-soft group-data-over/alert:flex"
      >
        {words.over}
      </div>
    </aside>
  );
}
