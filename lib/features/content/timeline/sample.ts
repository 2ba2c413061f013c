import { SAMPLE_FILES } from "@/lib/features/content/documents/sample";
import { db } from "@/lib/server/db";
import { newId } from "@/lib/server/keys";
import type { Sample } from "@/lib/server/lifecycle";

/** Fiction, on the dates that a new site starts with. `slide` is the place of its photo in the sample slide show. */
const SAMPLE_TIMELINE = [
  {
    day: "2024-09-12",
    titleEn: "A call from the academy",
    titleEs: "Una llamada de la academia",
    bodyEn: "Tomás is taken to the hospital during a training exercise at the Ejemplo Training Academy.",
    bodyEs: "Tomás es trasladado al hospital durante un ejercicio en la Academia Ejemplo.",
  },
  {
    day: "2024-09-13",
    titleEn: "Tomás dies",
    titleEs: "Tomás fallece",
    bodyEn: "His parents, his sister and his brother are with him.",
    bodyEs: "Lo acompañan sus padres, su hermana y su hermano.",
    keyMoment: true,
  },
  {
    day: "2024-09-14",
    titleEn: "The family speaks",
    titleEs: "Habla la familia",
    bodyEn: "In a short statement they thank the nurses, and ask to be told what happened.",
    bodyEs: "En un breve comunicado da las gracias al personal de enfermería y pide saber qué ocurrió.",
    sources: [
      {
        name: { en: "The family’s statement", es: "El comunicado de la familia" },
        url: SAMPLE_FILES.letter,
      },
    ],
  },
  {
    day: "2024-09-16",
    titleEn: "Candles on his street",
    titleEs: "Velas en su calle",
    bodyEn: "Neighbors gather at dusk. When his name is read, they answer: *¡Presente!*",
    bodyEs: "Los vecinos se reúnen al anochecer. Al oír su nombre, responden: *¡Presente!*",
    slide: 3,
  },
  {
    day: "2024-09-20",
    titleEn: "A request in writing",
    titleEs: "Una solicitud por escrito",
    bodyEn: "The family asks for an independent review and for the records of that day.",
    bodyEs: "La familia solicita una revisión independiente y los registros de aquel día.",
    keyMoment: true,
    sources: [
      {
        name: { en: "The family’s letter", es: "La carta de la familia" },
        url: SAMPLE_FILES.letter,
      },
    ],
  },
  {
    day: "2024-09-27",
    titleEn: "The wake",
    titleEs: "El velorio",
    bodyEn: "The line reaches around the block. The children he coached come in their uniforms.",
    bodyEs: "La fila da la vuelta a la cuadra. Los niños que entrenó llegan con su uniforme.",
  },
  {
    day: "2024-09-28",
    titleEn: "Laid to rest",
    titleEs: "El último adiós",
    bodyEn: "Tomás is buried in Villa Ejemplo, within sight of the hills.",
    bodyEs: "Tomás es sepultado en Villa Ejemplo, frente a las colinas.",
    slide: 1,
  },
];

export const sample: Sample = {
  prepare: async () => async () => {
    // The features' samples are stored in the order of their folders, so the pictures are there.
    const pictures = await db().picture.findMany({ where: { sample: true } });
    const data = SAMPLE_TIMELINE.map(({ slide, ...entry }) => ({
      id: newId(),
      ...entry,
      picture: pictures.find(({ slidePosition }) => slidePosition === slide)?.name,
      sample: true,
    }));
    await db().timelineEntry.createMany({ data });
  },
  remove: () => db().timelineEntry.deleteMany({ where: { sample: true } }),
  prose: async () => {
    const entries = await db().timelineEntry.findMany({ where: { deletedAt: null } });
    return entries.flatMap(({ titleEn, titleEs, bodyEn, bodyEs }) => [titleEn, titleEs, bodyEn, bodyEs]);
  },
};
