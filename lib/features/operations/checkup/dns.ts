import { Resolver } from "node:dns/promises";
import { readFile } from "node:fs/promises";
import { env } from "@/lib/server/env";

/** The names that manuals use, which belong to nobody and so are never looked up. */
export function isExample(host: string): boolean {
  return /(^|\.)(localhost|invalid|example|example\.(com|net|org))$/.test(host);
}

/** systemd-resolved answers from the machine's own list of hosts too. It names the servers that it asks in a file. */
async function pastResolved(servers: string[]): Promise<string[]> {
  if (!servers.includes("127.0.0.53")) return servers;
  const listed = await readFile("/run/systemd/resolve/resolv.conf", "utf8").catch(() => "");
  return listed.match(/(?<=^nameserver )[\da-f.:]+$/gm) ?? servers;
}

/** Asks DNS itself, as a visitor would: the machine's own list of hosts could hide a missing record. */
async function ask<Found>(question: (resolver: Resolver) => Promise<Found[]>): Promise<Found[]> {
  const resolver = new Resolver({ timeout: 1500, tries: 2 });
  const { DNS_SERVER } = env();
  resolver.setServers(DNS_SERVER ? [DNS_SERVER] : await pastResolved(resolver.getServers()));
  return question(resolver).catch((error: NodeJS.ErrnoException) =>
    error.code === "ENOTFOUND" || error.code === "ENODATA" ? [] : Promise.reject(error),
  );
}

/** Empty when there are none. It throws when DNS does not say, as does `addressesOf`. */
export async function textsOf(name: string): Promise<string[]> {
  return (await ask((resolver) => resolver.resolveTxt(name))).map((parts) => parts.join("").trim());
}

export async function addressesOf(name: string): Promise<string[]> {
  const families = [ask((resolver) => resolver.resolve4(name)), ask((resolver) => resolver.resolve6(name))];
  return (await Promise.all(families)).flat();
}
