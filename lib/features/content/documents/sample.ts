import { buffer } from "node:stream/consumers";
import { idFrom } from "@/lib/server/keys";
import type { Sample } from "@/lib/server/lifecycle";
import { documentUrl } from "@/lib/services/embeds/documents";
import { storeDocument } from "./parts";
import { documents } from "./record";

const LETTER = { id: idFrom("sample letter"), kind: "pdf", extension: "pdf" } as const;
const TUNE = { id: idFrom("sample tune"), kind: "recording", extension: "wav" } as const;

/** For the sample texts. */
export const SAMPLE_FILES = { letter: documentUrl(LETTER), tune: documentUrl(TUNE) };

async function letter(): Promise<Buffer> {
  const { default: Pdf } = await import("pdfkit");
  const pdf = new Pdf({ size: "LETTER" }).font("Times-Roman");
  for (const [heading, words] of [
    ["Sample document", "This page stands in for a letter, a report or a news story. Nothing in it is real."],
    [
      "Documento de muestra",
      "Esta página hace las veces de una carta, un informe o una noticia. Nada en ella es real.",
    ],
  ] as const)
    pdf.fontSize(24).text(heading).moveDown(0.5).fontSize(13).text(words).moveDown(3);
  pdf.end();
  return buffer(pdf);
}

/** One a second, in hertz. */
const NOTES = [392, 330, 294, 262];

/** A few notes that fade, as a WAV file: a sample must have nobody's voice. */
function tune(): Buffer {
  const rate = 8000;
  const file = Buffer.alloc(44 + NOTES.length * rate * 2);
  file.write("RIFF....WAVEfmt ....................data");
  // The lengths, then plain samples in one channel, their rates, and 16 bits to each.
  const header = {
    4: file.length - 8,
    16: 16,
    20: 0x1_0001,
    24: rate,
    28: rate * 2,
    32: 0x10_0002,
    40: file.length - 44,
  };
  for (const [offset, value] of Object.entries(header)) file.writeUInt32LE(value, Number(offset));
  NOTES.forEach((pitch, second) => {
    for (let step = 0; step < rate; step++) {
      const loudness = 9000 * Math.min(1, step / 80) * (1 - step / rate) ** 3;
      file.writeInt16LE(
        Math.round(loudness * Math.sin((2 * Math.PI * pitch * step) / rate)),
        44 + (second * rate + step) * 2,
      );
    }
  });
  return file;
}

export const sample: Sample = {
  prepare: async () => {
    const bytes = await letter();
    return async () => {
      await storeDocument(
        {
          ...LETTER,
          titleEn: "The family’s request for a review (sample)",
          titleEs: "La solicitud de revisión de la familia (muestra)",
          day: "2024-09-20",
          source: "Familia Ejemplo",
          listed: true,
          sample: true,
        },
        { extension: "pdf", bytes, length: 1 },
      );
      await storeDocument(
        {
          ...TUNE,
          titleEn: "The tune that he whistled (sample)",
          titleEs: "La tonada que silbaba (muestra)",
          transcriptEn:
            "Four soft notes, made by a computer. The words of a real voice note would stand here.",
          transcriptEs:
            "Cuatro notas suaves, hechas por computadora. Aquí irían las palabras de una nota de voz real.",
          sample: true,
        },
        { extension: "wav", bytes: tune(), length: NOTES.length },
      );
    };
  },
  remove: () => documents.destroy({ sample: true }),
};
