import fc from "fast-check";
import { expect, test } from "vitest";
import { mailLink } from "./links";

test("a mail link encodes spaces, signs and accents, and breaks lines with CRLF", () => {
  expect(mailLink("a+b?c@example.org", { subject: "Sí &\nno", body: "1+1=2\n\n#é\r\n\ud83d" }).href).toBe(
    "mailto:a%2Bb%3Fc@example.org?subject=S%C3%AD%20%26%20no&body=1%2B1%3D2%0D%0A%0D%0A%23%C3%A9%0D%0A%EF%BF%BD",
  );
});

test("a letter arrives whole or not at all", () => {
  const lines = fc.array(fc.string({ unit: "grapheme", maxLength: 60, size: "max" }), { minLength: 1 });
  fc.assert(
    fc.property(lines, (typed) => {
      const { href, fits } = mailLink("", { subject: "Hola", body: typed.join("\n") });
      expect(href.length).toBeLessThanOrEqual(2000);
      expect(new URL(href).searchParams.get("body")).toBe(fits ? typed.join("\r\n") : null);
    }),
    { seed: 1 },
  );
});
