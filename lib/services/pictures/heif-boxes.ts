/** The contents of the boxes of one type that stand side by side in `bytes`. */
function boxes(bytes: Buffer, type: string): Buffer[] {
  const found = [];
  // A photo has some dozens. A file of millions must not hold up the server.
  for (let at = 0, seen = 0; at + 8 <= bytes.length && seen < 10_000; seen++) {
    const stated = bytes.readUInt32BE(at);
    const long = stated === 1 && at + 16 <= bytes.length;
    const size = long ? Number(bytes.readBigUInt64BE(at + 8)) : stated || bytes.length - at;
    if (size < 8) break;
    if (bytes.toString("latin1", at + 4, at + 8) === type) {
      found.push(bytes.subarray(at + (long ? 16 : 8), at + size));
    }
    at += size;
  }
  return found;
}

/** Every kind of file that a HEIF container claims to be. Empty for any other file. */
export function heifBrands(bytes: Buffer): string[] {
  if (bytes.toString("latin1", 4, 8) !== "ftyp") return [];
  return (
    boxes(bytes, "ftyp")[0]
      ?.toString("latin1", 0, 1024)
      .match(/[^]{4}/g) ?? []
  );
}

/** The properties of one type, such as size or color, of all the images in a HEIF container. */
export function heifProperties(bytes: Buffer, type: string): Buffer[] {
  const [meta] = boxes(bytes, "meta");
  const [properties] = meta ? boxes(meta.subarray(4), "iprp") : [];
  const [container] = properties ? boxes(properties, "ipco") : [];
  return container ? boxes(container, type) : [];
}
