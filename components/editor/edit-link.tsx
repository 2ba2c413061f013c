import type { ReactElement } from "react";
import { SignedIn } from "@/components/accounts/signed-in";
import type { Lang } from "@/lib/common/language";
import type { Site, TextKey } from "@/lib/features/content/site/schema";
import { textKind, textId } from "@/lib/features/content/texts/schema";
import { EditHere } from "./edit-here";
import { textLabel } from "./text-label";

interface Props {
  site: Site;
  href: string;
  what: string;
}

const LINK = "target link mr-4 font-sans text-sm font-medium print:hidden";

/** Beside a part of a public page, for editors only. */
export function EditLink({ site, href, what }: Props): ReactElement {
  return (
    <SignedIn as="editor">
      <a href={href} className={LINK}>
        {site.t("editor.edit", { what })}
      </a>
    </SignedIn>
  );
}

/**
 * Straight after a text whose words are in `lang`. Unless that is one `line`, it stays at the foot of the screen from
 * where their parent begins until the text ends.
 */
export function EditWords({
  site,
  href,
  what,
  lang,
  line,
}: Props & { lang: Lang; line?: boolean }): ReactElement {
  const label = site.t("editor.edit", { what });
  const link = { href: `${href}?lang=${lang}`, saved: site.t("editor.returned"), lang: site.lang };
  return (
    <SignedIn as="editor">
      {line ? (
        <EditHere {...link} className={LINK}>
          {label}
        </EditHere>
      ) : (
        <EditHere
          {...link}
          aria-label={label}
          frame="pointer-events-none sticky bottom-4 z-10 mt-3 flex items-center justify-end print:hidden"
          className="target pointer-events-auto rounded-full border border-ink bg-paper-bright px-5 font-sans text-base font-semibold text-ink shadow-md"
        >
          {site.t("editor.editHere")}
        </EditHere>
      )}
    </SignedIn>
  );
}

export function EditText({
  site,
  text,
  floats,
  named,
}: {
  site: Site;
  text: TextKey;
  floats?: boolean;
  /** A link that names the text, even if that is prose. */
  named?: boolean;
}): ReactElement {
  const [href, what] = [site.path("adminText", textId(text)), textLabel(text, site.t)];
  return (
    <EditWords
      {...{ site, href, what }}
      lang={site.text(text).lang}
      line={named ?? (!floats && textKind(text) !== "prose")}
    />
  );
}
