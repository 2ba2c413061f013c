import { DOCUMENTS, pdf, upload } from "./documents";
import { savePage } from "./family-pages";
import { FILES, keepScore, ROSTER, rosterUpload } from "./legislators";
import type { MailServer } from "./mail-server";
import { keyIn, signer } from "./petition";
import { batch, halves, setPortrait } from "./photos";
import type { TestSite } from "./site";
import { post, submission } from "./support-messages";
import { DATES, PETITION, text, TEXTS } from "./texts";
import { statement, UPDATES } from "./updates";

const UNBROKEN = "Extraordinariamenteinolvidablementequeridísimo";

/** Each has a word too long for a phone's line. */
export const LONG = {
  name: `María de los Ángeles Guadalupe ${UNBROKEN} Ejemplo`,
  author: `Juan Nepomuceno ${UNBROKEN}`,
  title: `Vigilia con velas, música y oración frente al ayuntamiento #${UNBROKEN}`,
  message: `${"Los acompañamos hoy y siempre. ".repeat(12)}\nhttps://example.org/${UNBROKEN.repeat(3)}`,
  place: `Plaza ${UNBROKEN}, 1 Example St, Villa Ejemplo`,
};

export const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

/** In the second row of each list that has pages, so that the page of older rows has the first and not this. */
export const NEWER = "Lo que llegó después";

async function shareMemory(site: TestSite, message: string) {
  const form = new FormData();
  for (const [key, value] of Object.entries(submission({ firstName: LONG.author, message }))) {
    form.set(key, String(value));
  }
  form.set("photo", new Blob([new Uint8Array(await halves(900, 600).jpeg().toBuffer())]), "photo.jpg");
  const id: string = (await site.visitor().ok("/api/memories", form)).memory_id;
  const decision = { status: "A", posts: [id], opened: [id], seen: 1000 };
  await (await site.as("editor")).ok("/api/admin/moderation/decide", decision);
  return id;
}

/** Puts something long in every public list, and returns the ids that pages need. */
export async function liveIn(site: TestSite, mail: MailServer) {
  const { name, author, title, message, place } = LONG;
  const editor = await site.as("editor");
  const both = (words: string) => ({ en: words, es: words });

  await site.visitor().ok("/api/petition/signatures", signer("ines@example.org", { firstName: author }));
  const support = await post(site, { firstName: author, message }, "A");
  const newerSupport = await post(site, { message: NEWER }, "A");
  await shareMemory(site, title);
  const newerMemory = await shareMemory(site, NEWER);
  const key = keyIn((await mail.take("ines@example.org"))?.link ?? "");
  await site.visitor().ok("/api/petition/confirm", { key });

  const event = await editor.ok("/api/admin/post_event", {
    titleEn: title,
    titleEs: title,
    descriptionEs: message,
    location: place,
    startDate: inDays(3),
    startTime: "17:00",
    endTime: "18:30",
  });
  const update = await editor.ok(UPDATES, statement({ title: both(title), body: both(message) }));
  const page = await savePage(editor, { title: both(title), body: both(message), menu: "connect" });
  const later = `${title} ${NEWER}`;
  const newerUpdate = await editor.ok(
    UPDATES,
    statement({ day: "2025-03-05", title: both(later), body: both(message) }),
  );
  const link = { url: "https://example.org/story", site_name: author, title, desc: message };
  await editor.ok("/api/media/links", link);
  const newerMedia = await editor.ok("/api/media/links", { ...link, url: `${link.url}/2`, title: later });
  const photos: string[] = [];
  for (const captionEs of [title, NEWER]) {
    const photo = batch({ "photo.jpg": await halves(900, 600).jpeg().toBuffer() });
    const { image_id } = (await editor.ok("/api/admin/post_images", photo)).images[0];
    await editor.ok("/api/admin/post_image_texts", { image_id, captionEs, creditEs: author });
    photos.push(image_id);
  }
  const documents: string[] = [];
  for (const [titleEs, date] of [
    [title, "2030-01-01"],
    [NEWER, "2030-01-02"],
  ] as const)
    documents.push((await editor.ok(DOCUMENTS, upload(await pdf(), { titleEs, date, listed: "true" }))).id);
  const sources = [{ name: both(title), url: link.url }, { url: `https://${"noticias".repeat(7)}.example` }];
  const entry = await editor.ok("/api/admin/timeline", {
    day: "2025-03-05",
    title: both(title),
    keyMoment: true,
    sources,
  });
  const asked = { question: both(title), askedOf: author, askedOn: "2025-03-05", published: true };
  const question = await editor.ok("/api/admin/questions", asked);
  await editor.ok("/api/admin/questions/steps", {
    questionId: question.id,
    kind: "refused",
    day: "2025-03-06",
    body: both(message),
  });
  await editor.ok("/api/admin/alert", { text: both(title), url: link.url, until: `${inDays(3)}T12:00` });
  const roster = FILES.roster.replace("Ana Ejemplo", LONG.author);
  await editor.ok(`${ROSTER}/import`, rosterUpload({ roster }));
  await keepScore(editor, LONG.title);
  await editor.ok("/api/admin/officials", {
    name: author,
    office: both(place),
    phone: "(617) 555-0100",
    formUrl: "https://example.org/form",
    email: `${"oficina".repeat(6)}@example.org`,
  });
  await editor.ok("/api/admin/site/dates", { ...DATES, timeZone: "America/New_York" });
  await setPortrait(editor);
  // Last, since an editor's change expires the cached pages.
  await editor.ok(TEXTS, { texts: [text("name", name, name), PETITION] });
  return {
    support,
    newerSupport,
    newerMemory,
    entry: entry.id as string,
    newerDocument: documents[1],
    newerPhoto: photos[1],
    question: question.id as string,
    event: event.id as string,
    update: update.id as string,
    page: page.address.en.replace(/.*\//, ""),
    newerUpdate: newerUpdate.id as string,
    newerMedia: newerMedia.id as string,
  };
}
