import { DateTime } from "luxon";
import { type Bilingual, localize } from "@/lib/common/language";
import type { Occurrence } from "@/lib/common/occurrences";
import { SAMPLE_FILES } from "@/lib/features/content/documents/sample";
import type { MediaLink } from "@/lib/features/content/media/schema";
import type { Site } from "@/lib/features/content/site/schema";
import type { ListedMessage } from "@/lib/features/community/support/schema";
import type { ShownUpdate } from "@/lib/features/content/updates/schema";

// Fiction, model-written in both languages. None of it is stored, so no list, count, feed or export holds it, and
// it has no id and no page of its own.

export interface Lists {
  events: Occurrence[];
  updates: ShownUpdate[];
  latest: ListedMessage[];
  links: MediaLink[];
}

const DAY = "2024-09-20";

const VIGIL = { en: "A vigil on the town green (sample)", es: "Una vigilia en la plaza (muestra)" };

const UPDATE = {
  title: { en: "We have asked in writing (sample)", es: "Lo hemos pedido por escrito (muestra)" },
  summary: {
    en: "Today we asked for an independent review, and for the records of that day. We will share each answer here.",
    es: "Hoy pedimos una revisión independiente y los registros de aquel día. Compartiremos aquí cada respuesta.",
  },
};

const MESSAGES: Bilingual[] = [
  {
    en: "He taught my daughter to tie her cleats, and to shake hands after losing. We are with you.",
    es: "Le enseñó a mi hija a atarse los botines y a dar la mano al perder. Estamos con ustedes.",
  },
  {
    en: "He sat with my father through a whole morning of forms. I never thanked him enough.",
    es: "Acompañó a mi padre toda una mañana de formularios. Nunca se lo agradecí lo suficiente.",
  },
  { en: "We will keep saying his name.", es: "Seguiremos diciendo su nombre." },
];
const AUTHOR = { en: "A sample message", es: "Un mensaje de muestra" };

const HEADLINES: Bilingual[] = [
  { en: "Family of recruit asks for a review", es: "La familia del recluta pide una revisión" },
  { en: "Neighbors fill a street with candles", es: "Los vecinos llenan una calle de velas" },
  { en: "The coach who knew every name", es: "El entrenador que sabía todos los nombres" },
];
const PAPER = { en: "Sample News", es: "Noticias de Muestra" };

function vigil(zone: string): Occurrence {
  const start = DateTime.now().setZone(zone).startOf("week").plus({ days: 12 }).set({ hour: 18 });
  const written = (time: DateTime): string => time.toISO({ suppressMilliseconds: true }) ?? "";
  return {
    ...{ id: "", eventId: "", repeats: false, weekly: false, cancelled: false, picture: null, sequence: 0 },
    start: written(start),
    end: written(start.plus({ hours: 1 })),
    title: VIGIL,
    description: { en: "", es: "" },
    location: "Villa Ejemplo",
    pinned: false,
    updatedAt: DAY,
  };
}

/** What fills Home's empty parts, and the pages that they lead to, while the site shows the sample's person. Nothing made up stands beside a real name. */
export function examplesFor({ lang, fictional, published, settings }: Site): Lists {
  if (published || !fictional) return { events: [], updates: [], latest: [], links: [] };
  const body = localize(lang, UPDATE.summary);
  const title = localize(lang, UPDATE.title);
  return {
    events: [vigil(settings.TIME_ZONE)],
    updates: [{ id: "", day: DAY, title, body, summary: body.text, savedAt: new Date(DAY) }],
    latest: MESSAGES.map((message, place) => ({
      ...{ message_id: "", first_name: AUTHOR[lang], last_name: "", anon: false, status: "A", lang },
      message: message[lang],
      ts: `${DAY}T${20 - place}:00:00Z`,
    })),
    links: HEADLINES.map((headline, place) => ({
      ...{ id: "", desc: "", image_name: "", image_width: 0, preview: false, lang },
      url: SAMPLE_FILES.letter,
      site_name: PAPER[lang],
      title: headline[lang],
      published_date: `2024-09-${21 - 2 * place}`,
      published_time: "12:00",
    })),
  };
}
