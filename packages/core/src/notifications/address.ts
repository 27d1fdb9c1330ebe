import ipaddr from "ipaddr.js";

const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");

const CURE = "The operator can allow it with COUNTERFOIL_WEBHOOK_NETWORKS.";
const NOT_PUBLIC = `The address is not public. ${CURE}`;
const NOT_ENCRYPTED = `Use https: plain http is only for a network that is allowed. ${CURE}`;

function isIn(address: ipaddr.IPv4 | ipaddr.IPv6, network: string): boolean {
  const [base, bits] = network.includes("/") ? ipaddr.parseCIDR(network) : [ipaddr.process(network)];
  return address.kind() === base.kind() && address.match(base, bits ?? base.toByteArray().length * 8);
}

/**
 * Why a tenant's URL may not connect to this IP address. It never names the address, which would
 * tell a tenant what the operator's DNS holds.
 *
 * @param allowed The operator's addresses and CIDR ranges.
 */
export function whyBarred(ip: string, protocol: string, allowed: readonly string[]): string | undefined {
  if (!ipaddr.isValid(ip)) return NOT_PUBLIC;
  // An IPv4 address in IPv6's clothes is judged as itself.
  const address = ipaddr.process(ip);
  if (allowed.some((network) => isIn(address, network))) return undefined;
  const isPublic = address.range() === "unicast" && (address.kind() === "ipv4" || address.match(GLOBAL_IPV6));
  if (!isPublic) return NOT_PUBLIC;
  return protocol === "https:" ? undefined : NOT_ENCRYPTED;
}

/** What can be said against a URL without DNS. A name is judged at each connection, by its addresses. */
export function whyUrlBarred({ hostname, protocol }: URL, allowed: readonly string[]): string | undefined {
  const host = hostname.replace(/^\[|\]$/g, "");
  if (ipaddr.isValid(host)) return whyBarred(host, protocol, allowed);
  return protocol === "https:" || allowed.length > 0 ? undefined : NOT_ENCRYPTED;
}
