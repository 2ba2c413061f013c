import { useMessages, useTranslations } from "next-intl";
import { type ReactElement, use, useEffect, useRef, useState } from "react";
import { writeDraft } from "@/components/forms/drafts";
import { Form } from "@/components/forms/form";
import { loadResolver } from "@/components/forms/options";
import { wentUnanswered } from "@/components/forms/tries";
import { explainDeclined, useMailQuestion } from "@/components/mailings/question";
import { api, ApiError } from "@/components/ui/api";
import { Button } from "@/components/ui/button";
import { useCommon } from "@/components/ui/common";
import { deliver } from "@/components/updates/waiting/deliver";
import { changePost, dropFiles, isKept, type WaitingPost } from "@/components/updates/waiting/device";
import { pathAfter } from "@/components/updates/waiting/notice";
import { Waiting } from "@/components/updates/waiting/outbox";
import { dayIn } from "@/lib/common/dates";
import { HOUR } from "@/lib/common/durations";
import { newSubmissionKey } from "@/lib/common/submission";
import { EVERYONE, type Group } from "@/lib/features/audience/mailings/schema";
import { type Post, postFormIn } from "@/lib/features/content/updates/compose/schema";
import { pathTo } from "@/lib/i18n/routes";
import { asMailing, type Known, PostFields } from "./fields";

function blank(timeZone: string, mailOnly: boolean): Post {
  return {
    ...{ photo: null, voice: null, title: { en: "", es: "" }, body: { en: "", es: "" }, day: "" },
    ...{ draft: false, mail: mailOnly, mailOnly, alert: false },
    group: mailOnly ? ({ choices: [] } as Partial<Group> as Group) : EVERYONE,
    // The first midnight that is at least six hours away.
    until: `${dayIn(timeZone, Date.now() + 6 * HOUR)}T23:59`,
  };
}

interface Props extends Known {
  /** Opens as a mail that is not published. */
  mailOnly?: boolean;
  /** A waiting post, to change it. */
  post?: WaitingPost;
  /** It is safe on the device. */
  onKept: (id: string) => void;
}

export function PostForm({ post, mailOnly = false, onKept, ...known }: Props): ReactElement {
  const t = useTranslations("updates.waiting");
  const [{ lang, timeZone }, words, ask] = [useCommon(), useMessages(), useMailQuestion()];
  const { account, send } = use(Waiting);
  const [values] = useState(() => post?.values ?? blank(timeZone, mailOnly));
  const draft = post ? `post ${post.id}` : mailOnly ? "mailing" : "update new";
  const keys = useRef(post?.keys ?? []);
  const another = useRef(false);

  // Now, since the signal may be gone by the time that the form asks for it.
  useEffect(
    () => void loadResolver({ schema: () => postFormIn(lang, timeZone) }, lang).catch(() => undefined),
    [lang, timeZone],
  );

  /** It never waits: nothing but its answer shows that it went. */
  async function mail(values: Post): Promise<void> {
    await ask(values.group);
    try {
      const mailing = { ...(await asMailing(values, words)), another: another.current };
      const { id, repeated } = await api("POST", "/api/admin/mailings", mailing);
      if (post) await changePost(post.id, () => undefined);
      await dropFiles(values.photo, values.voice);
      location.replace(pathTo("adminMailing", lang, { id }) + (repeated ? "?repeated" : ""));
    } catch (error) {
      if (error instanceof ApiError && error.fields.another) another.current = true;
      throw error;
    }
  }

  /** With no signal nobody can be counted, so the question is left for the post's page. */
  async function agree(group: Group): Promise<number | undefined> {
    try {
      await ask(group);
      return Date.now();
    } catch (error) {
      if (!wentUnanswered(error)) throw error;
    }
  }

  async function publish(values: Post): Promise<void> {
    const mailAgreedAt = values.mail ? await agree(values.group) : undefined;
    keys.current = [newSubmissionKey(), ...keys.current];
    const id = post?.id ?? newSubmissionKey();
    const day = post?.day ?? dayIn(timeZone, Date.now());
    const next = { id, account, values, day, mailAgreedAt, keys: keys.current, tried: post?.tried };
    const kept =
      isKept(values.photo) &&
      isKept(values.voice) &&
      (await changePost(id, () => next).catch(() => undefined));
    if (kept) return onKept(id);
    // The device is full, so it goes now or stays in the form.
    const sentAs = await deliver(next, words, async () => true);
    location.replace(pathAfter({ ...next, sentAs }, lang));
  }

  async function leaveAsItWas({ id }: WaitingPost): Promise<void> {
    writeDraft(draft);
    await changePost(id, (now) => now && { ...now, held: false, refusal: undefined });
    void send();
  }

  return (
    <Form
      schema={() => postFormIn(lang, timeZone)}
      {...{ values, draft }}
      explain={explainDeclined}
      onSubmit={(values) => (values.mailOnly ? mail(values) : publish(values))}
    >
      <PostFields {...known}>
        {post && !post.refusal && (
          <Button look="secondary" onClick={() => leaveAsItWas(post)}>
            {t("leave")}
          </Button>
        )}
      </PostFields>
    </Form>
  );
}
