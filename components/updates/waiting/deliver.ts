import { writeDraft } from "@/components/forms/drafts";
import { senderOf } from "@/components/forms/file-sender";
import { multipart } from "@/components/forms/multipart";
import { sendPicture } from "@/components/pictures/send-picture";
import { api, ApiError, withKey } from "@/components/ui/api";
import { MINUTE } from "@/lib/common/durations";
import type { Bilingual } from "@/lib/common/language";
import type { Attachment, Post } from "@/lib/features/content/updates/compose/schema";
import type { Messages } from "@/lib/i18n/translator";
import { readFile, type WaitingPost } from "./device";

/** After this the count may be another and the news old, so the post's page asks again. */
const AGREED_FOR = 10 * MINUTE;

/** Stored with the recording, whatever the writer's language. */
const VOICE_NOTE = { title: "Voice note", titleEs: "Nota de voz" };

/** What the site calls each file that it has taken, so that a weak signal carries it once. */
const uploaded = new Map<string, string>();

async function upload(
  attachment: Attachment | null,
  words: Messages,
  send: (file: File, key: string) => Promise<string>,
): Promise<string> {
  if (!attachment) return "";
  const known = uploaded.get(attachment.key);
  if (known) return known;
  const file = await readFile(attachment);
  if (!file) throw new ApiError(400, words.updates.compose.fileGone);
  const name = await send(file, attachment.key);
  uploaded.set(attachment.key, name);
  return name;
}

async function sendVoice(file: File, key: string): Promise<string> {
  const send = senderOf(file, () => undefined, "/api/admin/documents/piece");
  const { url } = await send(
    (carried) =>
      new Promise<{ url: string }>((resolve) => {
        // The key is lent only while the call is made, or a form's own call could take it.
        void withKey({ key, corrects: true }, () =>
          resolve(api("POST", "/api/admin/recordings", multipart({ ...VOICE_NOTE, ...carried }))),
        );
      }),
  );
  return url;
}

/** Puts a file ahead of each language that was written, and of both if neither was. */
export function ledBy(address: string, body: Bilingual): Bilingual {
  if (!address) return body;
  const led = (text: string): string =>
    text || !(body.en || body.es) ? `![](${address})\n\n${text}`.trim() : "";
  return { en: led(body.en), es: led(body.es) };
}

/** Uploads a post's files, which stay private until it is published. */
export async function withFiles(post: Post, words: Messages): Promise<{ picture: string; body: Bilingual }> {
  const picture = await upload(post.photo, words, async (file, key) => {
    const { images } = await sendPicture(file, {
      ...({ path: "/api/admin/post_images", field: "images[]" } as const),
      ...{ key, words: words.pictures.sending, form: multipart({ listed: "false" }) },
    });
    return images[0]?.image_name ?? "";
  });
  return { picture, body: ledBy(await upload(post.voice, words, sendVoice), post.body) };
}

/** Gives the update's id. Each step can be repeated. `mayGo` is asked before each that others would see. */
export async function deliver(
  { account, keys, values, day, mailAgreedAt = 0 }: WaitingPost,
  words: Messages,
  mayGo: () => Promise<boolean>,
): Promise<string | undefined> {
  const files = await withFiles(values, words);
  if (!(await mayGo())) return;
  const { id } = await api("POST", "/api/admin/updates", {
    ...files,
    title: values.title,
    day: values.day || day,
    published: !values.draft,
    alertUntil: values.alert ? values.until : undefined,
    queued: { account, keys },
  });
  if (!values.mail) return id;
  // Should it not be mailed now, its page says so and offers this group.
  writeDraft(`mail ${id}`, { group: values.group });
  if (Date.now() - mailAgreedAt < AGREED_FOR && (await mayGo()))
    await api("POST", "/api/admin/updates/mail", { id, group: values.group }).catch(() => undefined);
  return id;
}
