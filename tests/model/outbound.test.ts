import { expect, test } from "vitest";
import { isOutboundAllowed } from "../../worker/lib/outbound";

test.for([
  "https://login.example.com/realms/a",
  "https://example.com:8443",
  "https://EXAMPLE.com./x",
  "https://93.184.215.14",
  "https://[2606:2800::1]",
])("%s is public", (address) => {
  expect(isOutboundAllowed(address)).toBe(true);
});

test.for([
  "",
  "example.com",
  "http://example.com",
  "ftp://example.com",
  "https://name:word@example.com",
  "https://localhost",
  "https://localhost.",
  "https://a.localhost",
  "https://intranet",
  "https://db.internal",
  "https://printer.local",
  "https://acme.example",
  "https://127.0.0.1",
  "https://127.1",
  "https://2130706433",
  "https://0x7f.0.0.1",
  "https://0.0.0.0",
  "https://10.1.2.3",
  "https://172.16.0.1",
  "https://192.168.1.1",
  "https://169.254.1.1",
  "https://100.64.0.1",
  "https://[::1]",
  "https://[::ffff:10.0.0.1]",
  "https://[::10.0.0.1]",
  "https://[fd00::1]",
  "https://[fe80::1]",
  "https://[64:ff9b::a00:1]",
])("%s is not", (address) => {
  expect(isOutboundAllowed(address)).toBe(false);
});

test("OUTBOUND_ALLOW exempts exact origins, and nothing that resembles one", () => {
  const allowed = "http://127.0.0.1:4000, https://db.internal";
  const addresses = [
    "http://127.0.0.1:4000/x",
    "https://db.internal/",
    "http://127.0.0.1:40001",
    "http://127.0.0.1",
    "http://db.internal",
    "https://a.db.internal",
  ];
  expect(addresses.map((address) => isOutboundAllowed(address, allowed))).toEqual([
    true,
    true,
    false,
    false,
    false,
    false,
  ]);
});
