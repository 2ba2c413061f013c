import { expect, test } from "vitest";
import { fileKind } from "./kind";

test.each([
  ["IMG_0001.HEIC", "", "photo"],
  ["informe.pdf.jpg", "image/jpeg", "photo"],
  ["DOC-20250101-WA0001.", "application/pdf", "pdf"],
  ["Carta.PDF", "application/octet-stream", "pdf"],
  ["nota.opus", "", "recording"],
  ["nota.ogg", "video/ogg", "recording"],
  ["WhatsApp Audio 2025-01-01.mp4", "video/mp4", "recording"],
  ["WhatsApp Video 2025-01-01.mp4", "video/mp4", "video"],
  ["IMG_0002.MOV", "", "video"],
])("%s, of the type “%s”, is added as a %s", (name, type, kind) => {
  expect(fileKind({ name, type })).toBe(kind);
});
