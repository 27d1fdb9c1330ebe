import { accessSync, constants, existsSync, statfsSync, statSync } from "node:fs";
import { isIPv6 } from "node:net";
import { dirname, join } from "node:path";
import type { Settings } from "../settings.ts";
import type { Finding } from "./finding.ts";

const LOW_DISK_BYTES = 2 ** 30;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[?::1\]?)$/;

export function* checkAddresses({ publicUrl, host, trustedProxies, metricsAt }: Settings): Generator<Finding> {
  const { protocol, hostname } = new URL(publicUrl);
  if (protocol === "http:" && !LOOPBACK.test(hostname))
    yield ["warn", `Passwords and keys reach ${publicUrl} unencrypted. Put a TLS proxy in front.`];
  if (protocol === "https:" && !trustedProxies)
    yield ["warn", "Everyone shares the proxy's limit on failed sign-ins. Set COUNTERFOIL_TRUSTED_PROXIES."];
  if (LOOPBACK.test(hostname) && !LOOPBACK.test(host))
    yield ["warn", `It listens on ${host}, but sign-in works only at ${publicUrl}. Set COUNTERFOIL_PUBLIC_URL.`];
  if (metricsAt && !LOOPBACK.test(metricsAt.host))
    yield ["warn", `Metrics need no key. Keep port ${metricsAt.port} to your own network.`];
}

const nearestExisting = (path: string): string => (existsSync(path) ? path : nearestExisting(dirname(path)));

export function* checkDataDir({ dataDir, databaseUrl, secret }: Settings): Generator<Finding> {
  const folder = nearestExisting(dataDir);
  try {
    accessSync(`${folder}/`, constants.W_OK);
  } catch {
    if (databaseUrl && secret)
      return yield ["warn", `Cannot write to ${dataDir}, so this server can leave no record of an orderly stop.`];
    return yield ["fail", `Cannot write to ${dataDir}. Set COUNTERFOIL_DATA_DIR to a folder of yours.`];
  }
  yield ["ok", `${dataDir} can be written to.`];
  const { bavail, bsize } = statfsSync(folder);
  if (bavail * bsize < LOW_DISK_BYTES) yield ["warn", `Less than 1 GiB is free in ${dataDir}.`];
  for (const path of ["secret", "postgres-password"].map((name) => join(dataDir, name))) {
    if ((statSync(path, { throwIfNoEntry: false })?.mode ?? 0) & 0o077)
      yield ["fail", `Other users have access to ${path}. Give it mode 600.`];
  }
}

export async function* checkServer({ host, port }: Settings): AsyncGenerator<Finding> {
  const reachable = { "0.0.0.0": "127.0.0.1", "::": "::1" }[host] ?? host;
  const url = `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}/readyz`;
  const reply = await fetch(url, { redirect: "manual", signal: AbortSignal.timeout(10_000) }).catch(() => undefined);
  await reply?.body?.cancel();
  if (!reply) yield ["warn", `No server answers at ${url}. Start one with: counterfoil serve`];
  else yield reply.ok ? ["ok", `The server on port ${port} is ready.`] : ["fail", `${url} answers ${reply.status}.`];
}
