import { expect, test } from "vitest";
import { isExempt, isPublicAddress } from "./public-address";

test("only addresses on the open internet are public", () => {
  const reserved = `0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 127.255.0.9 169.254.1.1 172.16.0.1 172.31.255.255
    192.0.0.8 192.168.1.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 fe80::1 fec0::1 fd00::1 ff02::1
    ::ffff:10.0.0.1 ::ffff:7f00:1 ::7f00:1 64:ff9b::a00:1 2002:a00:1:: 2001::1 nonsense`.split(/\s+/);
  expect(reserved.filter(isPublicAddress)).toEqual([]);
  const open = ["11.0.0.1", "172.32.0.1", "100.128.0.1", "2600::1", "::ffff:11.0.0.1"];
  expect(open.filter(isPublicAddress)).toEqual(open);
});

test("an exemption is for one host and one port", () => {
  const exempt = (address: string) => isExempt(new URL(address), ["news.example:443", "[::1]:8080"]);
  expect(["https://NEWS.example/a", "http://[::1]:8080"].map(exempt)).toEqual([true, true]);
  expect(["http://news.example", "https://a.news.example", "http://[::1]:8081"].filter(exempt)).toEqual([]);
});
