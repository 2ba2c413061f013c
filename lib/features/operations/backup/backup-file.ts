import { createHash } from "node:crypto";
import { open } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { StringDecoder } from "node:string_decoder";
import { createInflateRaw } from "node:zlib";
import yauzl from "yauzl";
import { z } from "zod";
import { SetupError } from "@/lib/server/env";
import { cutOff, damaged, missing, tooNew, UnusableBackup } from "./faults";
import {
  FILES,
  FORMAT,
  MANIFEST,
  MANIFEST_CHECKSUM,
  type Manifest,
  manifestSchema,
  MARKER,
  type Row,
  type SavedTable,
  tableEntry,
} from "./format";
import { headOf, inBlocks, joined, type Source, unlocked } from "./source";

/** Where a zip file has its first entry's name. */
const FIRST_NAME = 30;
/** Far above any picture or manifest. It keeps a wrong size from using up the memory. */
const LARGEST_VALUE = 256 * 2 ** 20;
const BLOCK = 2 ** 18;

async function withFile<T>(file: string, work: (source: Source) => Promise<T>): Promise<T> {
  const refuse = ({ code }: NodeJS.ErrnoException): never => {
    throw new SetupError(
      code === "ENOENT" ? `There is no file ${file}.` : `${file} cannot be read (${code}).`,
    );
  };
  const handle = await open(file).catch(refuse);
  const load = async (place: number): Promise<Buffer> => {
    const { buffer, bytesRead } = await handle
      .read(Buffer.alloc(BLOCK), 0, BLOCK, place * BLOCK)
      .catch(refuse);
    return buffer.subarray(0, bytesRead);
  };
  return handle
    .stat()
    .then(({ size }) => work(inBlocks(size, BLOCK, load)))
    .finally(() => handle.close());
}

const isMarked = async (zip: Source): Promise<boolean> => (await headOf(zip)).startsWith(MARKER, FIRST_NAME);

export const beginsAsBackup = (file: string): Promise<boolean> => withFile(file, isMarked);

/** The zip file in a backup, encrypted or not. It reads only the beginning. */
export async function zipIn(source: Source, key?: string): Promise<Source> {
  const zip = await unlocked(source, key);
  if (await isMarked(zip)) return zip;
  throw new UnusableBackup("foreign", "The file is not a backup of a Presente site.");
}

async function* inflated(packed: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const inflating = createInflateRaw();
  // Its failure is thrown by the loop.
  const reading = pipeline(packed, inflating).catch(() => undefined);
  try {
    yield* inflating;
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code?.startsWith("Z_") ? damaged("it cannot be unpacked") : error;
  } finally {
    inflating.destroy();
    await reading;
  }
}

class Reader extends yauzl.RandomAccessReader {
  /** The source's own, which yauzl would pass off as the file's. */
  failure?: Error;

  constructor(readonly source: Source) {
    super();
  }

  override read(
    into: Buffer,
    offset: number,
    length: number,
    at: number,
    done: (error: Error | null) => void,
  ): void {
    joined(this.source.range(at, at + length))
      .then((bytes) => bytes.copy(into, offset))
      .then(
        () => done(null),
        (error: Error) => done((this.failure = error)),
      );
  }
}

/** A backup that is open for reading. Whatever is read is held against its checksum. */
export class BackupFile {
  private constructor(
    private readonly reader: Reader,
    private readonly zip: yauzl.ZipFile,
    private readonly entries: Map<string, yauzl.Entry>,
  ) {}

  static async open(source: Source, key?: string): Promise<BackupFile> {
    const reader = new Reader(await zipIn(source, key));
    try {
      const zip = await yauzl.fromRandomAccessReaderPromise(reader, reader.source.size, { autoClose: false });
      const entries = new Map<string, yauzl.Entry>();
      for await (const entry of zip.eachEntry()) entries.set(entry.fileName, entry);
      return new BackupFile(reader, zip, entries);
    } catch {
      throw reader.failure ?? cutOff();
    }
  }

  /** Checks the whole file, and only then calls `work`. */
  static read<T>(
    file: string,
    work: (backup: BackupFile, manifest: Manifest) => Promise<T>,
    key?: string,
  ): Promise<T> {
    return withFile(file, async (source) => {
      const backup = await BackupFile.open(source, key);
      const manifest = await backup.manifest();
      await backup.checkRows(manifest);
      for (const name of backup.entries.keys())
        if (name.startsWith(FILES)) await backup.value(name.slice(FILES.length));
      return work(backup, manifest);
    });
  }

  async manifest(): Promise<Manifest> {
    const checksum = (await this.entry(MANIFEST_CHECKSUM)).toString();
    const json: unknown = JSON.parse((await this.entry(MANIFEST, checksum)).toString());
    if (z.object({ format: z.number().gt(FORMAT) }).safeParse(json).success) throw tooNew();
    const { data } = manifestSchema.safeParse(json);
    if (!data) throw damaged("its list of contents cannot be read");
    return data;
  }

  async checkRows({ tables }: Manifest): Promise<void> {
    for (const table of tables) {
      let count = 0;
      for await (const rows of this.rows(table)) count += rows.length;
      if (count !== table.rows) throw damaged(`rows of ${table.name} are missing`);
    }
  }

  private async *chunks(name: string, checksum?: string, largest = Infinity): AsyncGenerator<Buffer> {
    const entry = this.entries.get(name);
    if (!entry) throw missing(name);
    const { fileDataStart: start } = await this.zip
      .readLocalFileHeaderPromise(entry, { minimal: true })
      .catch(() => {
        throw this.reader.failure ?? damaged(`${name} cannot be unpacked`);
      });
    const packed = this.reader.source.range(start, start + entry.compressedSize);
    const hash = createHash("sha256");
    let size = 0;
    for await (const chunk of entry.compressionMethod === 0 ? packed : inflated(packed)) {
      if ((size += chunk.length) > largest) throw damaged(`${name} is too large`);
      hash.update(chunk);
      yield chunk;
    }
    if (checksum !== undefined && hash.digest("hex") !== checksum)
      throw damaged(`${name} does not match its checksum`);
  }

  private entry(name: string, checksum?: string): Promise<Buffer> {
    return joined(this.chunks(name, checksum, LARGEST_VALUE));
  }

  holds(checksum: string): boolean {
    return this.entries.has(FILES + checksum);
  }

  value(checksum: string): Promise<Buffer> {
    return this.entry(FILES + checksum, checksum);
  }

  /** Some rows at a time. */
  async *rows({ name, columns, sha256: checksum }: SavedTable): AsyncGenerator<Row[]> {
    const row = z.array(z.string().nullable()).length(columns.length);
    const decoder = new StringDecoder();
    let rest = "";
    for await (const chunk of this.chunks(tableEntry(name), checksum)) {
      const lines = (rest + decoder.write(chunk)).split("\n");
      rest = lines.pop() ?? "";
      let rows: Row[];
      try {
        rows = lines.map((line) => row.parse(JSON.parse(line)));
      } catch {
        // The parser's own message would quote what someone wrote.
        throw damaged(`a row of ${name} cannot be read`);
      }
      yield rows;
    }
  }
}
