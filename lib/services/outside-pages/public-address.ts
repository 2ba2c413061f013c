import { lookup } from "node:dns";
import type { LookupFunction } from "node:net";
import ipaddr from "ipaddr.js";

export class PrivateAddressError extends Error {
  override name = "PrivateAddressError";
}

/** Whether an IP address is on the open internet. Whatever is reserved for another use is not. */
export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const parsed = ipaddr.process(address);
  if (parsed.range() !== "unicast") return false;
  // Outside this block IPv6 is unassigned, or a disguise for IPv4.
  return parsed.kind() === "ipv4" || parsed.match(ipaddr.parseCIDR("2000::/3"));
}

/** Whether a list of `host:port` pairs names this address. */
export function isExempt({ hostname, port, protocol }: URL, exempt: string[]): boolean {
  return exempt.includes(`${hostname}:${port || (protocol === "https:" ? 443 : 80)}`);
}

/** The socket connects to the very addresses checked here, so a name cannot change its answer in between. */
export const publicLookup: LookupFunction = (hostname, options, answer) => {
  lookup(hostname, { ...options, all: true }, (error, found) => {
    if (error) return answer(error, "");
    const [first] = found;
    if (!first || !found.every(({ address }) => isPublicAddress(address))) {
      return answer(new PrivateAddressError(), "");
    }
    return options.all ? answer(null, found) : answer(null, first.address, first.family);
  });
};
