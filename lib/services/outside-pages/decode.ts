import { decodeBuffer } from "encoding-sniffer";

function looksLikeUtf8(bytes: Buffer): boolean {
  try {
    // As a stream, since a page may have been cut in the middle of a character.
    new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
    return true;
  } catch {
    return false;
  }
}

/** By its byte-order mark, else the Content-Type, else its own meta tag, else what its bytes suggest. */
export function decodePage(bytes: Buffer, contentType: string): string {
  const label = /charset\s*=\s*["']?([\w.:-]+)/i.exec(contentType)?.[1];
  const defaultEncoding = looksLikeUtf8(bytes) ? "utf-8" : "windows-1252";
  try {
    return decodeBuffer(bytes, { transportLayerEncodingLabel: label, defaultEncoding, maxBytes: 64 * 1024 });
  } catch {
    // The standard names a few encodings that the decoder lacks.
    return new TextDecoder(defaultEncoding).decode(bytes);
  }
}
