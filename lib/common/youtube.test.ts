import fc from "fast-check";
import { expect, test } from "vitest";
import { parseYouTube, watchUrl } from "./youtube";

const id = "A1_-AAAAAAA";

test.each([
  [`https://youtu.be/${id}`, 0],
  [` youtu.be/${id}?si=x&t=90 `, 90],
  [`https://m.youtube.com/watch?feature=share&v=${id}#t=1h2m3s`, 3723],
  [`https://www.youtube.com/shorts/${id}/`, 0],
  [`https://youtube.com/live/${id}?t=45s`, 45],
  [`https://www.youtube-nocookie.com/embed/${id}?start=7`, 7],
])("reads %s", (link, start) => expect(parseYouTube(link)).toEqual({ id, start }));

test.each([
  "",
  id,
  `https://youtube.com.example.org/watch?v=${id}`,
  `https://youtube.com/watch?v=${id}X`,
  `javascript://youtu.be/${id}`,
  "https://www.youtube.com/embed/videoseries?list=x",
])("refuses %s", (link) => expect(parseYouTube(link)).toBeNull());

test("reads back its own links, and finds nothing in noise", () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[\w-]{11}$/), fc.nat(), fc.string(), (each, start, noise) => {
      expect(parseYouTube(watchUrl({ id: each, start }))).toEqual({ id: each, start });
      expect(parseYouTube(noise)).toBeNull();
    }),
  );
});
