import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { scratchDir } from "@counterfoil/sdk/testing";
import getPort from "get-port";

/**
 * PgBouncer in transaction mode, in front of the server and for the role that `directUrl` names. It wipes
 * each connection after each transaction, so whatever relies on a session fails every time, not only under load.
 */
export async function startPgBouncer(directUrl) {
  const url = new URL(directUrl);
  const [dir, port] = [scratchDir(), await getPort({ host: "127.0.0.1" })];
  chmodSync(dir, 0o755);
  writeFileSync(join(dir, "users"), `"${url.username}" "${url.password}"\n`);
  writeFileSync(
    join(dir, "pgbouncer.ini"),
    `[databases]
* = host=127.0.0.1 port=${url.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = ${join(dir, "users")}
pool_mode = transaction
max_client_conn = 500
server_round_robin = 1
server_reset_query_always = 1
server_idle_timeout = 2
`,
  );
  // It refuses to run as root.
  const uid = process.getuid() === 0 ? Number(execFileSync("id", ["-u", "nobody"])) : undefined;
  const child = spawn("pgbouncer", [join(dir, "pgbouncer.ini")], {
    uid,
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: ["ignore", "ignore", "pipe"],
  });
  await new Promise((resolve, reject) => {
    let last = "";
    createInterface(child.stderr).on("line", (line) => {
      last = line;
      if (line.includes("process up")) resolve(undefined);
    });
    child.on("error", (cause) => reject(new Error("These tests need pgbouncer. Install it.", { cause })));
    child.on("close", () => reject(new Error(`PgBouncer did not start: ${last}`)));
  });
  url.port = String(port);
  return {
    url: url.href,
    async stop() {
      child.kill("SIGQUIT");
      await once(child, "close");
      rmSync(dir, { recursive: true });
    },
  };
}
