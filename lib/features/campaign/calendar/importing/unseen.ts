// The words of a calendar that nobody has agreed to publish.
import type { FileSeries } from "@/lib/services/icalendar/series";
import { joined, stretchAt, stretchesOf } from "@/lib/services/icalendar/splits";
import type { Words } from "@/lib/services/icalendar/words";

const CALL = new RegExp(
  [
    "zoom(gov)?\\.(us|com)|meet\\.google|tel\\.meet|teams\\.(microsoft|live)|webex\\.com|meet\\.jit\\.si|whereby\\.com",
    "gotomeet|facetime\\.apple|(call|chat)\\.whatsapp|signal\\.(link|group)|pwd=",
    "\\b(pass ?(code|word)|access code|(meeting|conference) id|pin ?[:#\\d])",
    "contraseña|\\b(c[oó]digo|clave)( de acceso| ?[:#\\d])|\\bid de (la )?reuni[oó]n",
  ].join("|"),
  "i",
);

export const mayHoldPasscode = (text: string): boolean => CALL.test(text.normalize());

/** With nobody looking, any link or long number might be a way into a call. */
const isPlain = (text: string): boolean => !mayHoldPasscode(text) && !/\/\/|\w\.\w+\/|\d{6}/.test(text);

/** Which new words may be published. A new description never may. */
export type Allowed = Record<"title" | "location", (text: string) => boolean>;

export const WITHOUT_DESCRIPTION: Allowed = { title: () => true, location: (text) => !mayHoldPasscode(text) };

/** A new place cannot wait for an editor, or people would go to the old one. */
export function unattended(publishesNew: boolean): Allowed {
  return { title: (text) => publishesNew && isPlain(text), location: isPlain };
}

function holdBack<T extends Partial<Words>>(now: T, known: Partial<Words>, allowed: Allowed): T {
  const held: Partial<Words> = { ...now };
  for (const name of ["title", "location", "description"] as const) {
    const text = now[name];
    if (!text || text === known[name] || (name !== "description" && allowed[name](text))) continue;
    // The old place would be wrong, where the old words are only old.
    if (name === "location") held.location = "";
    else held[name] = known[name];
  }
  return Object.fromEntries(Object.entries(held).filter(([, value]) => value !== undefined)) as T;
}

/** A series as if its calendar had not yet changed the words that are not allowed. */
export function withoutUnseen(now: FileSeries, known: FileSeries | undefined, allowed: Allowed): FileSeries {
  const stretches = stretchesOf(now).map((stretch) => {
    // A new stretch has the words of the one that it was split from.
    const seen = known && stretchAt(known, stretch.split);
    const changes = Object.entries(stretch.changes).map(
      ([key, change]) => [key, holdBack(change, seen?.changes[key] ?? {}, allowed)] as const,
    );
    return {
      ...holdBack(stretch, seen ?? { title: "", description: "" }, allowed),
      changes: Object.fromEntries(changes),
    };
  });
  return joined(stretches);
}
