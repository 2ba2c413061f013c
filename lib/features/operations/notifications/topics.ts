import { DAY } from "@/lib/common/durations";
import type { Trouble } from "@/lib/common/mail";
import { countFresh, countWaiting } from "@/lib/features/community/moderation/counts";
import { DIGEST_MILLISECONDS } from "@/lib/features/community/moderation/digest";
import { getAutomaticStatus } from "@/lib/features/operations/backup/queries";
import { getOffsiteStatus } from "@/lib/features/operations/offsite/queries";
import type { RouteName } from "@/lib/i18n/routes";
import { db } from "@/lib/server/db";
import { findAccount } from "@/lib/services/mail/account";
import { findPause } from "@/lib/services/mail/pause";

/** `newest` is the serial of the last thing counted. */
type News = { count: number; newest: number } | null;

interface Topic {
  /** Where it is dealt with. Only those who may open that are told. */
  route: RouteName;
  /** The least time between two notifications. */
  milliseconds: number;
  /** What there is to tell someone who knows of all up to this serial. */
  find: (told: number) => Promise<News>;
}

const AGGREGATE = { _count: true, _max: { serial: true } } as const;

function counted({ _count, _max }: { _count: number; _max: { serial: number | null } }): News {
  return _max.serial === null ? null : { count: _count, newest: _max.serial };
}

function failing(route: RouteName, fails: () => Promise<boolean | undefined>): Topic {
  return { route, milliseconds: DAY, find: async () => ((await fails()) ? { count: 1, newest: 0 } : null) };
}

/** How often a trouble that mostly passes must repeat. A quota always passes. */
const STRIKES: Partial<Record<Trouble, number>> = { unreachable: 5, deferred: 5, busy: 5, quota: Infinity };

async function mailFails(): Promise<boolean> {
  const account = await findAccount();
  const pause = account && (await findPause(account));
  return pause ? pause.strikes >= (STRIKES[pause.trouble] ?? 1) : account?.secret === null;
}

export const TOPICS = {
  review: {
    route: "adminModeration",
    milliseconds: DIGEST_MILLISECONDS,
    async find(told) {
      const { newest } = await countFresh(told);
      return newest === null ? null : { count: await countWaiting(), newest };
    },
  },
  messages: {
    route: "adminInbox",
    milliseconds: DIGEST_MILLISECONDS,
    find: (told) =>
      db()
        .contactMessage.aggregate({
          where: { serial: { gt: told }, read: false, deletedAt: null },
          ...AGGREGATE,
        })
        .then(counted),
  },
  offers: {
    route: "adminVolunteers",
    milliseconds: DAY,
    find: (told) =>
      db()
        .volunteer.aggregate({ where: { serial: { gt: told }, isNew: true, deletedAt: null }, ...AGGREGATE })
        .then(counted),
  },
  mail: failing("adminMail", mailFails),
  backup: failing(
    "adminBackup",
    async () => (await getAutomaticStatus())?.overdue || (await getOffsiteStatus()).state === "stopped",
  ),
} satisfies Record<string, Topic>;

export type TopicName = keyof typeof TOPICS;
