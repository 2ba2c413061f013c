"use client";

import { useFormatter, useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { type ReactElement, useState } from "react";
import { usePost } from "@/components/admin/use-post";
import { Alert } from "@/components/ui/alert";
import { Button } from "@/components/ui/button";
import { Failure } from "@/components/ui/failure";
import { Actions } from "@/components/ui/page";
import { Tick } from "@/components/ui/tick";
import { CAMPAIGN, type Switch } from "@/lib/features/operations/setup/schema";
import { PART_NAMES, PARTS, SECTIONS } from "@/lib/i18n/routes";

const CHOICES = ["memorial", "campaign", "each"] as const;

const partsOf = (page: string): Switch[] => PART_NAMES.filter((part) => PARTS[part] === page);

/** What the site shows. A short choice sets the sections only: a petition that was closed to signing stays closed. */
export function SectionsForm({ off, sendsMail }: { off: string[]; sendsMail: boolean }): ReactElement {
  const t = useTranslations();
  const format = useFormatter();
  const router = useRouter();
  const { busy, failure, post } = usePost();
  const [picked, setPicked] = useState<(typeof CHOICES)[number]>();
  const [ticked, setTicked] = useState<Partial<Record<Switch, boolean>>>({});
  const [saved, setSaved] = useState(false);

  const inChoice = (name: Switch, choice: string): boolean =>
    choice === "campaign" || !CAMPAIGN.includes(name);
  const stored = CHOICES.find((each) =>
    SECTIONS.every((name) => inChoice(name, each) !== off.includes(name)),
  );
  const choice = picked ?? stored ?? "each";
  const isOn = (name: Switch): boolean => ticked[name] ?? !off.includes(name);
  // A part stands under its section, and only while that is shown.
  const switches = [
    ...SECTIONS.flatMap((name) => [name, ...(isOn(name) ? partsOf(name) : [])]),
    ...partsOf("home"),
  ]
    .filter((name) => name !== "mailing" || sendsMail)
    // Closing the campaign has taken its place, so it can only be switched back on.
    .filter((name) => name !== "signing" || off.includes(name));
  const show = switches.filter((name) => isOn(name) && off.includes(name));
  const hide = switches.filter((name) => !isOn(name) && !off.includes(name));
  const hidden = switches.filter((name) => !isOn(name) && off.includes(name));
  const changes = show.length + hide.length > 0;

  function pick(next: typeof choice): void {
    setPicked(next);
    if (next !== "each") setTicked(Object.fromEntries(SECTIONS.map((name) => [name, inChoice(name, next)])));
  }

  function done(): void {
    router.refresh();
    setTicked({});
    setPicked(choice === "each" ? choice : undefined);
    setSaved(true);
  }

  return (
    <div className="space-y-4" onChange={() => setSaved(false)}>
      <div
        role="radiogroup"
        aria-label={t("app.screens.sections.label")}
        className="divide-y divide-rule border-y border-rule"
      >
        {CHOICES.map((each) => (
          <Tick
            key={each}
            type="radio"
            name="choice"
            className="py-3"
            disabled={busy}
            checked={choice === each}
            onTick={() => pick(each)}
          >
            <span className="min-w-0 text-[0.9375rem] text-ink-soft">
              <b className="block text-base font-semibold text-ink">{t(`setup.sections.${each}.label`)}</b>{" "}
              {t(`setup.sections.${each}.note`)}
            </span>
          </Tick>
        ))}
      </div>
      <div className="empty:hidden sm:columns-2">
        {(choice === "each" ? switches : []).map((name) => (
          <Tick
            key={name}
            className={name in PARTS && name !== "candles" ? "ml-9" : ""}
            disabled={busy}
            checked={isOn(name)}
            onTick={(on) => (setPicked("each"), setTicked({ ...ticked, [name]: on }))}
          >
            {t(`layout.pages.${name}`)}
          </Tick>
        ))}
      </div>
      <Alert tone={changes ? "warning" : "success"}>
        {!changes && (
          <p className="font-semibold">{t(saved ? "setup.sections.saved" : "setup.sections.same")}</p>
        )}
        {Object.entries({ hide, show, hidden }).map(
          ([change, names]) =>
            names.length > 0 && (
              <p key={change}>
                <b className="font-semibold">{t(`setup.sections.${change as "hide"}`)}</b>{" "}
                {format.list(names.map((name) => t(`layout.pages.${name}`)))}.
              </p>
            ),
        )}
        {hide.length > 0 && <p>{t("setup.sections.kept")}</p>}
      </Alert>
      {failure && <Failure error={failure.error} />}
      {changes && (
        <Actions>
          <Button aria-disabled={busy} onClick={() => post("/api/admin/site/shown", { show, hide }, done)}>
            {t("setup.sections.save")}
          </Button>
        </Actions>
      )}
    </div>
  );
}
