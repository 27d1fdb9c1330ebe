import ipaddr from "ipaddr.js";

const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");

const REMEDY = "The operator can allow it with COUNTERFOIL_WEBHOOK_NETWORKS.";
const NOT_PUBLIC = `The address is not public. ${REMEDY}`;
const NOT_ENCRYPTED = `Use https: plain http is only for a network that is allowed. ${REMEDY}`;

function isIn(address: ipaddr.IPv4 | ipaddr.IPv6, network: string): boolean {
  const [base, bits] = network.includes("/") ? ipaddr.parseCIDR(network) : [ipaddr.process(network)];
  return address.kind() === base.kind() && address.match(base, bits ?? base.toByteArray().length * 8);
}

/**
 * SSRF protection: says why a webhook may not connect to this IP address, or returns undefined if it may. The message
 * omits the address, which would reveal the operator's internal DNS to a tenant.
 *
 * @param allowed The addresses and CIDR ranges that the operator allows.
 */
export function whyBarred(ip: string, protocol: string, allowed: readonly string[]): string | undefined {
  if (!ipaddr.isValid(ip)) return NOT_PUBLIC;
  // `process` converts an IPv4-mapped IPv6 address (::ffff:10.0.0.1) to IPv4, so IPv4's rules apply to it.
  const address = ipaddr.process(ip);
  if (allowed.some((network) => isIn(address, network))) return undefined;
  const isPublic = address.range() === "unicast" && (address.kind() === "ipv4" || address.match(GLOBAL_IPV6));
  if (!isPublic) return NOT_PUBLIC;
  return protocol === "https:" ? undefined : NOT_ENCRYPTED;
}

/** Checks a webhook URL without DNS. A host name's addresses are checked at each connection, by `whyBarred`. */
export function whyUrlBarred({ hostname, protocol }: URL, allowed: readonly string[]): string | undefined {
  const host = hostname.replace(/^\[|\]$/g, "");
  if (ipaddr.isValid(host)) return whyBarred(host, protocol, allowed);
  return protocol === "https:" || allowed.length > 0 ? undefined : NOT_ENCRYPTED;
}
