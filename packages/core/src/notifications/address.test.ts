import { expect, test } from "vitest";
import { whyBarred, whyUrlBarred } from "./address.ts";

// biome-ignore format: a table
const NOT_PUBLIC = [
  "127.0.0.1", "127.255.0.9", "0.0.0.0", "0.1.2.3", "10.0.0.1", "172.16.0.1", "172.31.255.255", "192.168.1.1",
  "169.254.169.254", "100.64.0.1", "192.0.0.1", "198.18.0.1", "224.0.0.1", "240.0.0.1", "255.255.255.255",
  "::", "::1", "fe80::1", "fe80::1%eth0", "fc00::1", "fd00:ec2::254", "fec0::1", "ff02::1", "::ffff:127.0.0.1",
  "::ffff:a00:1", "::7f00:1", "64:ff9b::a00:1", "64:ff9b:1::1", "2002:a00:1::", "2001::1", "", "not an address",
];

test.each(NOT_PUBLIC)("%s is barred", (address) => {
  expect(whyBarred(address, "https:", [])).toMatch(/not public/);
});

test.each(["8.8.8.8", "172.32.0.1", "2606:4700::1111", "::ffff:8.8.8.8"])("%s is open, over https", (address) => {
  expect(whyBarred(address, "https:", [])).toBeUndefined();
  expect(whyBarred(address, "http:", ["10.0.0.0/8"])).toMatch(/Use https/);
});

test("the operator opens the networks that they name, and no other", () => {
  const isOpen = (address) => !whyBarred(address, "http:", ["10.1.0.0/16", "127.0.0.1", "fd00::/8"]);
  const open = ["10.1.2.3", "::ffff:10.1.2.3", "127.0.0.1", "fd12::1"];
  expect([...open, "10.2.0.1", "127.0.0.2", "::1", "fc00::1"].filter(isOpen)).toEqual(open);
});

test.each(["127.1", "2130706433", "0x7f.1", "0177.0.0.1", "[::ffff:7f00:1]", "example.com@127.0.0.1", "１２７.0.0.1."])(
  "the host %s is seen to be loopback",
  (host) => expect(whyUrlBarred(new URL(`https://${host}/`), [])).toMatch(/not public/),
);

test("a name is left to DNS, unless it could only be reached in the clear", () => {
  expect(whyUrlBarred(new URL("https://example.com"), [])).toBeUndefined();
  expect(whyUrlBarred(new URL("http://worker"), ["10.0.0.0/8"])).toBeUndefined();
  expect(whyUrlBarred(new URL("http://example.com"), [])).toMatch(/Use https/);
});
