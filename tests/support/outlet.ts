import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import sharp from "sharp";

type Answer = (response: http.ServerResponse) => void;

/** A page with these meta tags. */
export function story(tags: Record<string, string>, lang = "en") {
  const head = Object.entries(tags).map(([name, value]) => `<meta property="${name}" content="${value}">`);
  return `<!doctype html><html lang="${lang}"><head>${head.join("")}</head><body></body></html>`;
}

/** A news site on loopback. Whatever it was not given is a 404. */
export class Outlet {
  readonly asked: string[] = [];
  private readonly answers = new Map<string, Answer>();
  private readonly server = http.createServer((request, response) => {
    const path = request.url?.split("?")[0] ?? "";
    this.asked.push(path);
    const answer = this.answers.get(path);
    if (answer) answer(response);
    else response.writeHead(404).end();
  });

  static async start() {
    const outlet = new Outlet();
    await once(outlet.server.listen(0, "127.0.0.1"), "listening");
    return outlet;
  }

  /** As FETCH_ALLOW names it. */
  get host() {
    return `127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** Returns the path's whole address, as the methods below do. */
  on(path: string, answer: Answer) {
    this.answers.set(path, answer);
    return `http://${this.host}${path}`;
  }

  serve(path: string, body: string | Buffer, type = "text/html", headers = {}) {
    return this.on(path, (response) =>
      response.writeHead(200, { "content-type": type, ...headers }).end(body),
    );
  }

  redirect(path: string, location: string) {
    return this.on(path, (response) => response.writeHead(302, { location }).end());
  }

  async photo(path: string) {
    const image = sharp({ create: { width: 900, height: 500, channels: 3, background: "#4b6b8b" } });
    return this.serve(path, await image.png().toBuffer(), "application/octet-stream");
  }

  stop() {
    this.server.close().closeAllConnections();
  }
}
