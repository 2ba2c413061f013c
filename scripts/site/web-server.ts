import { once } from "node:events";
import http from "node:http";
import next from "next";
import { chooseLang, type Lang } from "@/lib/common/language";
import { translator } from "@/lib/i18n/messages";
import { env, SetupError } from "@/lib/server/env";
import { ROOT } from "@/scripts/project";
import { withCounter } from "./counter";
import { withPlainAddresses } from "./plain-address";
import { withRecentAnswers } from "./recent-answers";
import { replaceFailure } from "./unavailable-page";
import { withUnknownIdsAsOne } from "./unknown-ids";

function listenAdvice({ code }: NodeJS.ErrnoException): string {
  const { PORT, HOST } = env();
  if (code === "EADDRINUSE")
    return `Port ${PORT} is in use. Stop the program that has it, or set PORT to another.`;
  if (code === "EACCES") return `This user may not listen on port ${PORT}. Set PORT to 1024 or above.`;
  return `The site cannot listen on HOST ${HOST} (${code}). Set HOST to an address of this machine, or unset it.`;
}

async function listen(server: http.Server): Promise<void> {
  const { PORT, HOST } = env();
  await once(server.listen({ port: PORT, host: HOST, backlog: 4096 }), "listening").catch((error: Error) => {
    throw new SetupError(listenAdvice(error));
  });
}

/** Tries the port before the slow steps, and lets it go, so that a proxy turns to another server meanwhile. */
export async function requireFreePort(): Promise<void> {
  const trial = http.createServer();
  await listen(trial);
  trial.close().closeAllConnections();
  await once(trial, "close");
}

function langOf({ url = "", headers }: http.IncomingMessage): Lang {
  return chooseLang(/^\/(\w\w)\b/.exec(url)?.[1], headers["accept-language"] ?? null);
}

/** Next answers 500 when it cannot decode a handler's parameter. Pages are read by the middleware first. */
function isUnreadable(url: string): boolean {
  if (!/^\/(api\/|_)/.test(url)) return false;
  try {
    decodeURIComponent(url.split("?")[0] ?? "");
    return false;
  } catch {
    return true;
  }
}

function refuse(request: http.IncomingMessage, response: http.ServerResponse): void {
  const t = translator(langOf(request));
  response.writeHead(400, { "Content-Type": "application/json" });
  response.end(JSON.stringify({ success: false, message: t("errors.badAddress") }));
}

/** Starts Next behind our own listener. Returns the way to stop, which lets running requests finish. */
export async function startWebServer(dev: boolean): Promise<() => Promise<void>> {
  const { PORT, TRUST_PROXY } = env();
  const server = http.createServer({ keepAliveTimeout: 65_000 });
  // Always "localhost": under any other name Next takes the middleware's rewrites for another site's.
  const app = next({ dev, dir: ROOT, hostname: "localhost", port: PORT, httpServer: server });
  await app.prepare();
  const askNext = app.getRequestHandler();
  const draw: http.RequestListener = (request, response) => {
    const { url = "" } = request;
    if (isUnreadable(url)) return refuse(request, response);
    if (!dev && !/^\/(api\/|_)/.test(url)) replaceFailure(response, () => langOf(request));
    void askNext(request, response);
  };
  const handle = dev ? draw : withCounter(withUnknownIdsAsOne(withRecentAnswers(withPlainAddresses(draw))));

  server.on("request", (request, response) => {
    // Route handlers cannot see the socket, and anyone can send this header.
    if (TRUST_PROXY === 0) request.headers["x-forwarded-for"] = request.socket.remoteAddress;
    handle(request, response);
  });
  await listen(server);

  return async () => {
    const sweep = setInterval(() => server.closeIdleConnections(), 100);
    const deadline = setTimeout(() => server.closeAllConnections(), dev ? 0 : 5000);
    await new Promise((resolve) => server.close(resolve));
    clearInterval(sweep);
    clearTimeout(deadline);
    await app.close();
  };
}
