import { z } from "zod";
import { dateFormat, dayIn } from "@/lib/common/dates";
import type { Lang } from "@/lib/common/language";
import { group, mailingFormIn } from "@/lib/features/audience/mailings/schema";
import { alertEnd } from "@/lib/features/content/updates/alert/schema";
import { hasWords } from "@/lib/features/content/updates/schema";
import { dayOrNone, line, prose } from "@/lib/i18n/fields";
import { problem } from "@/lib/i18n/problems";

/** A file that is kept on the device under `key` until it is sent. */
const attachment = z.object({ key: z.string(), name: z.string() });
export type Attachment = z.output<typeof attachment>;

const fields = z.object({
  photo: attachment.nullable(),
  voice: attachment.nullable(),
  title: z.object({ en: line(), es: line() }),
  body: z.object({ en: prose(), es: prose() }),
  day: dayOrNone(),
  draft: z.boolean(),
  mail: z.boolean(),
  mailOnly: z.boolean(),
  group: z.custom<z.output<typeof group>>(),
  alert: z.boolean(),
  until: z.string(),
});
export type Post = z.output<typeof fields>;

function clockIn(timeZone: string): string {
  const time = dateFormat("en-GB", { timeZone, hour: "2-digit", minute: "2-digit", hourCycle: "h23" });
  return `${dayIn(timeZone, Date.now())}T${time.format()}`;
}

/** Without the choices that another one hides. */
export function asChosen<T extends Pick<Post, "draft" | "mail" | "mailOnly" | "alert">>(post: T): T {
  const mail = post.mail && !post.draft;
  const mailOnly = mail && post.mailOnly;
  return { ...post, mail, mailOnly, alert: post.alert && !post.draft && !mailOnly };
}

export function postFormIn(asked: Lang, timeZone: string): z.ZodType<Post, Post> {
  return fields.transform(asChosen).superRefine((post, context) => {
    const refuse = (message: string, ...path: PropertyKey[]): void =>
      context.addIssue({ code: "custom", message, path });
    if (post.mail) {
      const rules = post.mailOnly ? mailingFormIn(asked) : z.object({ group });
      for (const { message, path } of rules.safeParse({ ...post, subject: post.title }).error?.issues ?? [])
        refuse(message, ...path.map((part) => (part === "subject" ? "title" : part)));
    }
    if (!post.mailOnly && !post.photo && !post.voice && !hasWords(post.body))
      refuse(problem("updates.required"), "body", asked);
    if (!post.alert) return;
    if (!alertEnd.safeParse(post.until).success) refuse(problem("updates.alert.problems.until"), "until");
    else if (post.until <= clockIn(timeZone)) refuse(problem("updates.alert.problems.past"), "until");
  });
}
