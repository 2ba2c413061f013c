import { Fragment, type Node } from "prosemirror-model";
import { citationsIn, labelNotes } from "./citations";
import { schema } from "./schema";
import { signOf, writeBlock } from "./write-block";

/** An outermost block of a stored text. A definition that the text uses has no `blocks`. */
export interface Passage {
  at: number;
  source: string;
  /** What parts it from the next. */
  gap: string;
  blocks: Node[];
  note?: { label: string; citation: string };
}

export interface Stored {
  source: string;
  content: Fragment;
  passages: Passage[];
  definesLinks: boolean;
}

interface Part {
  text: string;
  block?: Node;
  passage?: Passage;
}

/** Writes the documents that come of editing one stored text. A block that reads as it did keeps its spelling. */
class Writer {
  private readonly written = new WeakMap<Node, string>();
  /** By how their first block would be written, which an edit that was undone leaves the same. */
  private known?: Map<string, Passage>;

  constructor(private readonly stored: Stored) {}

  private textOf = (block: Node): string => {
    const { content, definesLinks } = this.stored;
    let text = this.written.get(block) ?? writeBlock(block, definesLinks);
    // An empty line that a stored text spells out is room that a reader sees.
    if (!text && block.textContent && content.content.includes(block)) text = "&nbsp;";
    this.written.set(block, text);
    return text;
  };

  private passageAt(texts: string[], at: number, next: number): Passage | undefined {
    const { passages } = this.stored;
    this.known ??= new Map(
      passages.flatMap((passage) =>
        passage.blocks.slice(0, 1).map((first) => [this.textOf(first), passage] as const),
      ),
    );
    return [passages[next], this.known.get(texts[at] ?? "")].find(
      (passage) =>
        passage?.blocks.length &&
        passage.blocks.every((block, place) => this.textOf(block) === texts[at + place]),
    );
  }

  /** A block's text after `last`, where its stored spelling could run into that. */
  private partAfter(last: Part | undefined, block: Node, passage?: Passage): Part {
    const avoid = signOf(last?.block, last?.text ?? "");
    const collides = (text: string): boolean =>
      /^[ \t]/.test(text) || (!!avoid && signOf(block, text) === avoid);
    if (passage && (passage.at === (last ? (last.passage?.at ?? NaN) + 1 : 0) || !collides(passage.source)))
      return { text: passage.source, block, passage };
    const text = this.textOf(block);
    // A note that another text never cited must not take the place of one of ours.
    if (block.type.name === "kept" && this.stored.passages.length > 0 && !passage)
      return {
        text: text.replace(/^\[\^[^\]]+/, (label) =>
          this.stored.source.includes(`${label}]`) ? `${label}-kept` : label,
        ),
      };
    return { text: collides(text) ? writeBlock(block, this.stored.definesLinks, avoid) : text, block };
  }

  write({ content, children }: Node): string {
    const { passages, source } = this.stored;
    if (content.eq(this.stored.content)) return source;
    const blocks = children.filter(this.textOf);
    const texts = blocks.map(this.textOf);
    const cited = new Set(texts.flatMap(citationsIn));
    const definitions = passages.filter(
      ({ blocks: shown, note }) => shown.length === 0 && (!note || cited.has(note.citation)),
    );
    const labels = new Map(
      definitions.flatMap(({ note }) => (note ? [[note.citation, note.label] as const] : [])),
    );
    const parts: Part[] = [];
    let next = 0;
    /** Writes the definitions that stood up to a place, and any that followed them directly. */
    function define(upTo: number): void {
      for (let [first] = definitions; first && first.at <= Math.max(upTo, next); [first] = definitions) {
        const follows = parts[parts.length - 1]?.passage?.at === first.at - 1;
        parts.push({ text: follows ? first.source : first.source.trimStart(), passage: definitions.shift() });
        next = first.at + 1;
      }
    }
    for (let at = 0, block = blocks[0]; block; block = blocks[at]) {
      const passage = this.passageAt(texts, at, next);
      define(passage?.at ?? next);
      const part = this.partAfter(parts[parts.length - 1], block, passage);
      parts.push(part);
      if (passage) next = passage.at + 1;
      at += part.passage?.blocks.length ?? 1;
    }
    define(Infinity);
    const joined = parts.map(({ text, passage }, at) => {
      const following = parts[at + 1];
      return (
        text + (!following ? "" : passage && following.passage?.at === passage.at + 1 ? passage.gap : "\n\n")
      );
    });
    return labelNotes(joined.join(""), labels);
  }
}

const writers = new WeakMap<object, Writer>();
const fresh = new Writer({ source: "", content: Fragment.empty, passages: [], definesLinks: false });

/** The value for a document's `stored`. It is empty, so that documents compare by their content alone. */
export function remember(stored: Stored): object {
  const key = {};
  writers.set(key, new Writer(stored));
  return key;
}

/** A document as Markdown. Only the blocks that changed since the last call are written anew. */
export const writeText = (doc: Node): string => (writers.get(doc.attrs.stored) ?? fresh).write(doc);

/** Markdown that shows just these words, with a paragraph for each line. */
export function writePlainWords(words: string): string {
  const lines = words.split(/[\r\n]+/).filter((line) => line.trim());
  const paragraphs = lines.map((line) => schema.node("paragraph", null, schema.text(line)));
  return writeText(schema.node("doc", null, paragraphs));
}
