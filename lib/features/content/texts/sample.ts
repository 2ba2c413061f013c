import type { Bilingual } from "@/lib/common/language";
import { SAMPLE_FILES } from "@/lib/features/content/documents/sample";
import { SAMPLE_PHOTOS } from "@/lib/features/content/pictures/sample";
import type { TextKey } from "@/lib/features/content/site/schema";
import { db } from "@/lib/server/db";
import type { Sample } from "@/lib/server/lifecycle";

/** Tomás Ejemplo, his town and his academy are fiction. Both languages are model-written. */

const both = (text: string): Bilingual => ({ en: text, es: text });

/** The sample's page that stands in for a fundraiser and for profiles. */
const NO_ACCOUNT = {
  en: "/en/pages/donations-and-social-media",
  es: "/es/paginas/donaciones-y-redes-sociales",
};

export const SAMPLE_TEXTS: Partial<Record<TextKey, Bilingual>> = {
  name: both("Tomás Ejemplo"),
  tagline: {
    en: "A son, a brother and a neighbor who wanted to spend his life looking after others.",
    es: "Hijo, hermano y vecino. Quería dedicar su vida a cuidar de los demás.",
  },
  howTheyDied: {
    en: "He died after an exercise at the Ejemplo Training Academy, weeks before graduating.",
    es: "Murió tras un ejercicio en la Academia Ejemplo, semanas antes de graduarse.",
  },
  banner: { en: "We remember him, and we ask for answers.", es: "Lo recordamos y pedimos respuestas." },
  hashtag: { en: "#JusticeForTomasEjemplo", es: "#JusticiaParaTomasEjemplo" },
  keywords: { en: "memorial, justice, petition, recruit", es: "homenaje, justicia, petición, recluta" },
  shortBiography: {
    en: `Tomás grew up in Villa Ejemplo, the eldest of three, in a house where the door was never locked and there was always one more plate. He was the one who shoveled the neighbors’ steps before they woke.

He was a few weeks from graduating as a recruit when he died during training. His family made this place to keep his memory, and to ask what happened.`,
    es: `Tomás creció en Villa Ejemplo, el mayor de tres hermanos, en una casa de puertas abiertas donde siempre cabía un plato más. Era el que quitaba la nieve de la entrada de los vecinos antes de que despertaran.

Le faltaban pocas semanas para graduarse como recluta cuando murió durante un entrenamiento. Su familia creó este espacio para guardar su memoria y para preguntar qué pasó.`,
  },
  biography: {
    en: `Tomás Ejemplo grew up in Villa Ejemplo, the eldest of three. By the age of nine he was reading the family’s mail aloud in two languages, and by twelve he was doing the same for half the street.

## A neighbor first

He coached the youngest soccer team in town because nobody else would, and he kept at it for six seasons.^[A sample note. This is where the family says how it knows something.] He knew every child’s name, and every grandmother’s. On Sundays he cooked rice for anyone who came by, always too much and always a little burnt, which he insisted was the best part.

![](${SAMPLE_PHOTOS.lake})

![](${SAMPLE_FILES.tune})

## The work he chose

After college he worked at a community center, helping people find their way through forms and waiting rooms. He said that he wanted to be the person who arrives on someone’s worst day and makes it a little less frightening.

He ran the hills each morning for a year to be ready for the Ejemplo Training Academy. When the letter came, he read it to his mother twice: once in English and once in Spanish.

![](${SAMPLE_PHOTOS.hills})

| Years | Where | What he did |
| --- | --- | --- |
| 2017–2023 | The town field | Coached soccer |
| 2021–2024 | The community center | Helped with forms |
| 2024 | The academy | Trained as a recruit |

His family has asked in writing for an account of his last day.

![](${SAMPLE_FILES.letter})`,
    es: `Tomás Ejemplo creció en Villa Ejemplo, el mayor de tres hermanos. A los nueve años ya leía en voz alta el correo de la familia en dos idiomas, y a los doce hacía lo mismo para media calle.

## Ante todo, un buen vecino

Entrenó al equipo de fútbol de los más pequeños porque nadie más quería hacerlo, y siguió seis temporadas.^[Una nota de muestra. Aquí la familia dice cómo sabe algo.] Se sabía el nombre de cada niño y de cada abuela. Los domingos hacía arroz para quien llegara, siempre de más y siempre un poco quemado, que según él era lo mejor.

![](${SAMPLE_PHOTOS.lake})

![](${SAMPLE_FILES.tune})

## El trabajo que eligió

Al terminar la universidad trabajó en un centro comunitario, donde ayudaba a la gente entre formularios y salas de espera. Decía que quería ser quien llega en el peor día de alguien y logra que dé un poco menos de miedo.

Durante un año corrió cada mañana por las colinas para entrar en la Academia Ejemplo. Cuando llegó la carta, se la leyó a su madre dos veces: una en inglés y otra en español.

![](${SAMPLE_PHOTOS.hills})

| Años | Dónde | Qué hacía |
| --- | --- | --- |
| 2017–2023 | La cancha del pueblo | Entrenaba fútbol |
| 2021–2024 | El centro comunitario | Ayudaba con trámites |
| 2024 | La academia | Se formaba como recluta |

Su familia pidió por escrito que le expliquen qué pasó en su último día.

![](${SAMPLE_FILES.letter})`,
  },
  obituary: {
    en: `Tomás Ejemplo, of Villa Ejemplo, died on September 13, 2024, with his family beside him.

He leaves his parents, a sister and a brother, his grandmother, and more cousins, teammates and friends than the church could hold. They remember his patience, his terrible singing, and the way he walked everyone to their car.

![](${SAMPLE_PHOTOS.candles})

> “Call me when you get home.” It was how he ended every visit.

In place of flowers, the family asks that you look in on a neighbor.`,
    es: `Tomás Ejemplo, de Villa Ejemplo, falleció el 13 de septiembre de 2024, acompañado de su familia.

Le sobreviven sus padres, una hermana, un hermano, su abuela y más primos, compañeros y amigos de los que cupieron en la iglesia. Recuerdan su paciencia, lo mal que cantaba y su costumbre de acompañar a todos hasta el carro.

![](${SAMPLE_PHOTOS.candles})

> “Llámame cuando llegues”. Así terminaba cada visita.

En lugar de flores, la familia te pide que visites a un vecino.`,
  },
  petition: {
    en: `We are the family, friends and neighbors of Tomás Ejemplo. He left home one morning to train for a life of public service, and he did not come back.

We ask for a full and independent account of what happened that day, and that it be given first to his family, in the language that they speak at home.

We ask that whatever is learned be made public and put to use, so that every recruit who follows him comes home safe.`,
    es: `Somos la familia, los amigos y los vecinos de Tomás Ejemplo. Una mañana salió de casa a prepararse para una vida de servicio público, y no regresó.

Pedimos un informe completo e independiente de lo que ocurrió ese día, y que su familia sea la primera en recibirlo, en el idioma que se habla en su hogar.

Pedimos que lo que se aprenda se haga público y se ponga en práctica, para que cada recluta que venga después vuelva a casa sano y salvo.`,
  },
  timelineToday: {
    en: "The family is still waiting for answers. You can help them be heard.",
    es: "La familia sigue esperando respuestas. Tú puedes ayudar a que la escuchen.",
  },
  supportIntro: {
    en: "The family reads every message. A few words are enough.",
    es: "La familia lee cada mensaje. Bastan unas pocas palabras.",
  },
  letterSubject: {
    en: "Answers for the family of Tomás Ejemplo",
    es: "Respuestas para la familia de Tomás Ejemplo",
  },
  letter: {
    en: "I am writing as your constituent about Tomás Ejemplo, who died in training.\n\nPlease support a full and independent review, and see that his family is the first to hear what it finds.\n\nThank you.",
    es: "Le escribo como residente de su distrito acerca de Tomás Ejemplo, quien murió durante un entrenamiento.\n\nLe pido que apoye una revisión completa e independiente, y que su familia sea la primera en conocer los resultados.\n\nGracias.",
  },
  callScript: {
    en: "Hello. I live in the district, and I am calling about Tomás Ejemplo. I ask you to support an independent review of his death. Thank you.",
    es: "Hola. Vivo en el distrito y llamo por Tomás Ejemplo. Pido su apoyo para una revisión independiente de su muerte. Gracias.",
  },
  pressFacts: {
    en: "- Tomás Ejemplo was a recruit at the Ejemplo Training Academy.\n- He was taken to the hospital on September 12, 2024, and died the next day.\n- His family has asked for an independent review.",
    es: "- Tomás Ejemplo era recluta de la Academia Ejemplo.\n- Fue trasladado al hospital el 12 de septiembre de 2024 y falleció al día siguiente.\n- Su familia pidió una revisión independiente.",
  },
  pressContact: {
    en: "Lucía Ejemplo, his sister\n(617) 555-0100",
    es: "Lucía Ejemplo, su hermana\n(617) 555-0100",
  },
  donateUrl: NO_ACCOUNT,
  facebookUrl: NO_ACCOUNT,
  instagramUrl: NO_ACCOUNT,
};

/** Real addresses, which stay when the sample goes. */
const STARTING_LINKS: Partial<Record<TextKey, Bilingual>> = {
  governorUrl: both("https://www.mass.gov/info-details/email-the-governors-office"),
  legislatorFinderUrl: both("https://malegislature.gov/Search/FindMyLegislator"),
};

export const sample: Sample = {
  prepare: async () => () =>
    db().text.createMany({
      data: [
        ...Object.entries(SAMPLE_TEXTS).map(([key, text]) => ({ key, ...text, sample: true })),
        ...Object.entries(STARTING_LINKS).map(([key, text]) => ({ key, ...text })),
      ],
    }),
  remove: () => db().text.deleteMany({ where: { sample: true } }),
  prose: async () => (await db().text.findMany()).flatMap(({ en, es }) => [en, es]),
};
