import { inflateSync } from "node:zlib";

export const signer = (email: string, changes: object = {}) => ({
  firstName: "Inés",
  lastName: "Muñoz",
  email,
  city: "Villa Prueba",
  zip: "01608",
  showName: true,
  ...changes,
});

export const keyIn = (link: string) => new URL(link).searchParams.get("key") ?? "";

/** The text of a PDF by PDFKit, read through its fonts' own Unicode maps, with a space between lines. */
export async function pdfText(response: Response) {
  const file = Buffer.from(await response.arrayBuffer()).toString("latin1");
  const object = (id: string) => new RegExp(`\\n${id} 0 obj\\n(.*?)\\nendobj`, "s").exec(file)?.[1] ?? "";
  const streamOf = (id: string) =>
    inflateSync(Buffer.from(/stream\n(.*)\nendstream/s.exec(object(id))?.[1] ?? "", "latin1")).toString();
  const fonts = new Map<string, string[]>();
  for (const [, name = "", id = ""] of file.matchAll(/\/(F\d+) (\d+) 0 R/g)) {
    const map = streamOf(/\/ToUnicode (\d+)/.exec(object(id))?.[1] ?? "");
    const entries = [...map.matchAll(/\[(.*?)\]/gs)].flatMap(([, list = ""]) => list.match(/<.*?>/g) ?? []);
    fonts.set(
      name,
      entries.map((entry) =>
        String.fromCharCode(...(entry.match(/\w{4}/g) ?? []).map((unit) => parseInt(unit, 16))),
      ),
    );
  }
  let [text, lastY] = ["", ""];
  for (const [, id = ""] of file.matchAll(/\/Contents (\d+)/g)) {
    for (const [, y = "", font = "", shown = ""] of streamOf(id).matchAll(
      /(\S+) Tm\n\/(F\d+) \S+ Tf\n\[(.*?)\] TJ/g,
    )) {
      const glyphs = [...shown.matchAll(/<(\w+)>/g)].flatMap(([, hex = ""]) => hex.match(/.{4}/g) ?? []);
      text +=
        (y === lastY ? "" : " ") + glyphs.map((glyph) => fonts.get(font)?.[parseInt(glyph, 16)]).join("");
      lastY = y;
    }
  }
  return text.replace(/ +/g, " ");
}
