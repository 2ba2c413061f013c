import { SAMPLE_FILES } from "@/lib/features/content/documents/sample";
import { SAMPLE_PHOTOS } from "@/lib/features/content/pictures/sample";
import { db } from "@/lib/server/db";
import { newId } from "@/lib/server/keys";
import type { Sample } from "@/lib/server/lifecycle";
import { listWholePages } from "./queries";
import { pages } from "./record";
import { chooseSlugs } from "./slugs";

/** Fiction. Both languages are model-written. */
const story = { en: "The story so far", es: "Lo ocurrido hasta hoy" };

const bodyEn = `Many people ask us what happened to Tomás. On this page we keep what we have been told, who told us, and what nobody has answered yet. When we learn something, we add it here.

## What we have been told

On the morning of September 12, Tomás took part in an exercise at the Ejemplo Training Academy. At some point he stopped answering, and he was taken to the hospital. The academy called his mother shortly after noon.

He died the next day, with his parents, his sister and his brother beside him. The nurses let us stay through the night, and we will not forget it.

That is all that we know for certain. It fits in two paragraphs, and we have read them many times.

## What we are asking

1. What was the exercise, and who was in charge of it?
2. How long was it before someone called for help?
3. Was anyone with medical training in the room?
4. Is there a recording, and has it been kept?
5. What has changed for the recruits who came after him?

We do not claim to know the answers, and we accuse nobody. We ask because he would have asked, for any of us.

> He always said that a form is only a question that somebody was afraid to ask out loud.

## What we have done so far

On September 20 we [asked in writing](${SAMPLE_FILES.letter}) for an independent review, and for the records of that day. We have also written to those who represent our town. Each step is in the [timeline](/en/timeline-of-events), with its date.

Neighbors have stood with us every week since. Some knew him from the soccer field, and some from the community center, where he helped them with their papers. Many never met him.

![](${SAMPLE_PHOTOS.candles})

## What an answer would look like

A review by people who do not work for the academy. A report that anyone can read, in English and in Spanish. A meeting where his parents can ask their questions and hear them answered, however long it takes.

## If you know something

If you were there that day, or trained there before, we would like to hear from you. Before you write, read [what happens to a message, and what to do if you need protection](/en/contact).`;

const bodyEs = `Mucha gente nos pregunta qué le pasó a Tomás. En esta página guardamos lo que nos han dicho, quién nos lo dijo y lo que nadie ha respondido todavía. Cuando sabemos algo nuevo, lo agregamos aquí.

## Lo que nos han dicho

La mañana del 12 de septiembre, Tomás participó en un ejercicio en la Academia Ejemplo. En algún momento dejó de responder y lo llevaron al hospital. La academia llamó a su madre poco después del mediodía.

Murió al día siguiente, acompañado de sus padres, su hermana y su hermano. El personal de enfermería nos dejó quedarnos toda la noche, y no lo vamos a olvidar.

Eso es todo lo que sabemos con certeza. Cabe en dos párrafos, y los hemos leído muchas veces.

## Lo que preguntamos

1. ¿En qué consistía el ejercicio y quién estaba a cargo?
2. ¿Cuánto tiempo pasó antes de que alguien pidiera ayuda?
3. ¿Había en la sala alguien con formación médica?
4. ¿Existe una grabación y se ha conservado?
5. ¿Qué ha cambiado para los reclutas que llegaron después?

No decimos que tengamos las respuestas, y no acusamos a nadie. Preguntamos porque él habría preguntado por cualquiera de nosotros.

> Siempre decía que un formulario es solo una pregunta que alguien no se atrevió a hacer en voz alta.

## Lo que hemos hecho hasta ahora

El 20 de septiembre [pedimos por escrito](${SAMPLE_FILES.letter}) una revisión independiente y los registros de aquel día. También les escribimos a quienes representan a nuestro pueblo. Cada paso está en la [cronología](/es/cronología-de-eventos), con su fecha.

Desde entonces, los vecinos nos acompañan cada semana. Unos lo conocían de la cancha de fútbol; otros, del centro comunitario, donde los ayudaba con sus papeles. Muchos nunca lo conocieron.

![](${SAMPLE_PHOTOS.candles})

## Cómo sería una respuesta

Una revisión hecha por personas que no trabajen para la academia. Un informe que cualquiera pueda leer, en inglés y en español. Una reunión en la que sus padres puedan hacer sus preguntas y oír las respuestas, dure lo que dure.

## Si sabes algo

Si estuviste allí ese día, o te formaste allí antes, queremos escucharte. Antes de escribirnos, lee [qué pasa con un mensaje y qué hacer si necesitas protección](/es/contactar).`;

/** Where the sample's Donate, Facebook and Instagram links lead. */
const NO_ACCOUNT = {
  title: { en: "Donations and social media", es: "Donaciones y redes sociales" },
  bodyEn: `Tomás Ejemplo is fictional, so nobody collects money in his name, and he has no accounts to follow.

On a family’s site, **Donate** opens their own fundraising page, and **Facebook** and **Instagram** open their profiles. They paste those links when they set up the site. A link that they leave empty is not shown.

Meanwhile, you can [see the timeline](/en/timeline-of-events) or [leave a message](/en/subscribe).`,
  bodyEs: `Tomás Ejemplo es ficticio, así que nadie recauda dinero en su nombre y no tiene cuentas que seguir.

En el sitio de una familia, **Donar** abre su propia página de donaciones, y **Facebook** e **Instagram** abren sus perfiles. La familia pega esos enlaces al preparar el sitio. El que deje vacío no se muestra.

Mientras tanto, puedes [ver la cronología](/es/cronología-de-eventos) o [dejar un mensaje](/es/subscribirse).`,
  menu: "",
};

export const sample: Sample = {
  prepare: async () => () =>
    db().familyPage.createMany({
      data: [{ title: story, bodyEn, bodyEs, menu: "about" }, NO_ACCOUNT].map(({ title, ...page }) => ({
        ...{ id: newId(), titleEn: title.en, titleEs: title.es, ...page },
        ...chooseSlugs({ title, published: true }, null, []),
        ...{ published: true, version: 0, sample: true, writtenAt: new Date() },
      })),
    }),
  remove: () => pages.destroy({ sample: true }),
  prose: async () =>
    (await listWholePages()).flatMap((page) => [page.title, page.body].flatMap(Object.values)),
};
