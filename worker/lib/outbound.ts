import ipaddr from "ipaddr.js";

const privateNames = /(^|\.)(localhost|localdomain|local|internal|intranet|lan|home|corp|arpa|onion|test|invalid)$/;

/** Whether the worker may call an address that a person gave. `allowed` is the setting `OUTBOUND_ALLOW`. */
export function isOutboundAllowed(address: string, allowed = ""): boolean {
  const url = URL.parse(address);
  if (!url || url.username || url.password || !["http:", "https:"].includes(url.protocol)) return false;
  if (allowed.split(/[\s,]+/).includes(url.origin)) return true;
  if (url.protocol !== "https:") return false;
  // The URL parser has already turned every spelling of an IP address into the usual one.
  const host = url.hostname.replace(/^\[|\]$|\.+$/g, "");
  if (!ipaddr.isValid(host)) return host.includes(".") && !privateNames.test(host);
  const ip = ipaddr.parse(host);
  return ip.range() === "unicast" && (ip.kind() === "ipv4" || ip.match(ipaddr.parseCIDR("2000::/3")));
}
