import { expect, test } from "vitest";
import { clientAddress } from "./client-address";

test.each([
  ["198.51.100.9, 203.0.113.7", 1, "203.0.113.7"],
  ["198.51.100.9, 203.0.113.7, 192.0.2.1", 2, "203.0.113.7"],
  ["203.0.113.7:4711", 3, "203.0.113.7"],
  ["::ffff:203.0.113.7", 0, "203.0.113.7"],
  ["junk", 1, "unknown"],
])("%s behind %i proxies", (header, proxies, address) => {
  expect(clientAddress(new Headers({ "x-forwarded-for": header }), proxies)).toBe(address);
});

test("IPv6 addresses count by their /64", () => {
  const of = (address: string) => clientAddress(new Headers({ "x-forwarded-for": address }), 1);
  expect(of("2001:db8:0:1::5")).toBe(of("[2001:DB8::1:aaaa:0:0:1]:443"));
  expect(of("2001:db8:0:1::5")).not.toBe(of("2001:db8:0:2::5"));
});
