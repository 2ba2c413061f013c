import sharp from "sharp";
import { Outlet } from "./outlet";

const PAGE = "<!doctype html><title>In memory</title><div id=root></div>";

export const picture = (background: string) =>
  sharp({ create: { width: 64, height: 48, channels: 3, background } })
    .png()
    .toBuffer();

export const oldMessage = (id: number | string, more: object = {}) => ({
  ...{ message_id: id, first_name: "María José", last_name: "Prueba Ruiz", message: `Old words ${id}` },
  ...{ ts: "2024-10-01T12:00:00.000Z", anon: 0, status: "A", ...more },
});

/** A site that someone built from the specification, on loopback. Change `has` to change its answers. */
export async function startFormerSite() {
  const outlet = await Outlet.start();
  const has = {
    messages: [
      oldMessage(43, { ts: "2024-10-03 09:30:00", message: "Justicia para tu familia" }),
      oldMessage(42, { ts: 1727870400, anon: 1, first_name: "Secreta" }),
      oldMessage(41),
      oldMessage(40, { status: "U" }),
      oldMessage(39, { ts: "someday" }),
    ] as unknown,
    links: {
      data: [
        { id: 2, url: "https://news.example/two", site_name: "News", title: "Two", image_name: "two #2.png" },
        { id: 1, url: "https://news.example/one", title: "One", desc: null, image_name: "late.png" },
      ],
    } as unknown,
    events: [
      {
        ...{ id: 7, start: "2024-11-02T17:00:00", end: "2024-11-02T18:00:00", location: "Town green" },
        en: { title: "Vigil at dusk", description: "Bring a candle.", x_media: "flyer.png" },
      },
      { id: "A1@calendar.example", start: "2024-11-09", es: { title: "Marcha", x_media: "flyer.png" } },
    ] as unknown,
    slides: [
      { image_name: "slide.png" },
      { image_name: `data:image/png;base64,${(await picture("teal")).toString("base64")}` },
    ] as unknown,
    settings: { HOMEPAGE_YOUTUBE: "https://youtu.be/abcdefghijk?si=1", TIME_OF_DEATH: "2024-09-13 19:26:00" },
  };
  const paths = {
    messages: "/api/messages/support",
    links: "/api/media/links",
    events: "/api/calendar/events",
    slides: "/api/images/get_slide_show",
  };
  for (const [kind, path] of Object.entries(paths))
    outlet.on(path, (response) => response.end(has[kind] ? JSON.stringify(has[kind]) : PAGE));
  outlet.on("/api/settings/settings", (response) =>
    response.end(JSON.stringify({ setting: has.settings[response.req.url?.split("=")[1] ?? ""] })),
  );
  outlet.serve("/_media/two%20%232.png", await picture("red"), "image/png");
  outlet.serve("/_media/late.png", PAGE);
  outlet.serve("/public/images/calendar/flyer.png", await picture("gold"), "image/png");
  outlet.serve("/_images/slide.png", await picture("navy"), "image/png");
  return { outlet, has, url: `http://${outlet.host}` };
}
