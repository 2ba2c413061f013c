import { headers } from "next/headers";
import { WarningNotice } from "@/components/checkup/warning-notice";
import { UnusedFiles } from "@/components/files/unused-files";
import { OutboxNotice } from "@/components/mail/outbox-notice";
import { PausedMailings } from "@/components/mail/paused-mailings";
import type { Task } from "@/components/overview/tasks";
import { WaitingSigners } from "@/components/petition/waiting-signers";
import { dateOf } from "@/components/questions/standing";
import { TrialSignatures } from "@/components/setup/trial-signatures";
import { localize } from "@/lib/common/language";
import type { Role } from "@/lib/common/roles";
import { shortenAtWord } from "@/lib/common/text";
import { keyOnlySends } from "@/lib/features/audience/mail/queries";
import { listPaused } from "@/lib/features/audience/mailings/bounces";
import { countUndecidedTrials } from "@/lib/features/campaign/petition/trials";
import { countLateSigners } from "@/lib/features/campaign/petition/waiting";
import { listReminders } from "@/lib/features/campaign/questions/queries";
import { listUnused } from "@/lib/features/content/files/queries";
import type { Site } from "@/lib/features/content/site/schema";
import { textId } from "@/lib/features/content/texts/schema";
import { getCheckUp } from "@/lib/features/operations/checkup/queries";
import { countWrong, wordCertificate, wordRoom } from "@/lib/features/operations/checkup/schema";
import type { OffsiteStatus } from "@/lib/features/operations/offsite/queries";
import { listChores } from "@/lib/features/operations/overview/queries";
import { getOutboxStatus } from "@/lib/services/mail/status";

/** What an editor or an owner could do next. What loses something comes first, and what only tidies last. */
export async function listTasks(site: Site, role: Role, copies: OffsiteStatus | false): Promise<Task[]> {
  const { t } = site;
  const words = site.words.overview.next;
  const isOwner = role === "owner";
  const [outbox, paused, late, chores] = await Promise.all([
    getOutboxStatus(),
    listPaused(),
    countLateSigners(),
    listChores(),
  ]);
  const checkUp = isOwner && (await getCheckUp({ looking: "never", headers: await headers(), outbox }));
  const warnings = checkUp
    ? [wordRoom(checkUp, t), wordCertificate(checkUp, t)].filter((each) => !!each)
    : [];
  const wrong = checkUp ? countWrong(checkUp) : 0;
  const trials = isOwner ? await countUndecidedTrials() : 0;
  const unused = isOwner ? await listUnused(site.lang) : [];
  const onlySends = isOwner && (await keyOnlySends());
  const mail = (outbox.trouble || outbox.failed > 0 || onlySends) && {
    label: outbox.trouble === "notSetUp" ? words.noMail : words.mail,
    panel: <OutboxNotice status={outbox} {...{ site, role, onlySends }} />,
    long: outbox.trouble === "notSetUp",
  };
  const deadlines = (await listReminders(site.settings.TIME_ZONE)).map(({ question, ...deadline }) => ({
    label: `${t(`questions.deadlines.${deadline.kind}`)}: ${dateOf(deadline, site)}`,
    note: shortenAtWord(localize(site.lang, question.question).text, 70),
    href: site.path("adminQuestion", question.id),
  }));
  const aboutCopies = (key: "stopped" | "failed" | "shared" | "key.unsaved" | "task"): Task => ({
    label: t(`offsite.${key}`),
    href: site.path("adminBackup"),
  });
  const tasks: (Task | false | null)[] = [
    ...warnings.map((warning) => ({ label: warning.heading, panel: <WarningNotice warning={warning} /> })),
    ...deadlines,
    copies && copies.key?.saved === false && aboutCopies("key.unsaved"),
    copies && (copies.state === "stopped" ? aboutCopies("stopped") : copies.failure && aboutCopies("failed")),
    copies && !!copies.shared && aboutCopies("shared"),
    paused.length > 0 && {
      label: words.paused,
      panel: <PausedMailings mailings={paused} {...{ site, role }} />,
      long: true,
    },
    late > 0 && { label: words.late, panel: <WaitingSigners count={late} {...{ site, role }} /> },
    !site.published && { label: words.setup, href: site.path("adminSetup") },
    trials > 0 && { label: words.trials, panel: <TrialSignatures count={trials} site={site} /> },
    unused.length > 0 && { label: words.unused, panel: <UnusedFiles files={unused} />, long: true },
    mail,
    wrong > warnings.length && { label: t("checkup.line", { count: wrong }), href: site.path("adminCheck") },
    copies && copies.state === "none" && site.published && aboutCopies("task"),
    ...chores.map(({ work, route, count }) => ({
      label: t(`admin.waiting.${work}`, { count }),
      href: site.path(route),
    })),
    site.published &&
      site.offers("signing") &&
      !site.text("howTheyDied").text && {
        label: words.howTheyDied,
        href: site.path("adminText", textId("howTheyDied")),
      },
  ];
  return tasks.filter((task) => !!task);
}
