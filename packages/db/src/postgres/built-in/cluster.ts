import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  chmodSync,
  chownSync,
  existsSync,
  mkdtempDisposableSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import getPort from "get-port";
import { findBinaries } from "./binaries.ts";
import { readOrCreateSecret } from "./secret-file.ts";

const INITDB_OPTIONS = "--username=counterfoil --auth=scram-sha-256 --encoding=UTF8 --locale=C --data-checksums";
const SETTINGS = `
listen_addresses = '127.0.0.1'
unix_socket_directories = ''
# The superuser has the name of our schema, so by default their own tables would land in it.
search_path = public
# An error's detail can quote a row, and rows hold arguments.
log_error_verbosity = terse
log_min_error_statement = panic
log_checkpoints = off
`;

/** The console also type-checks this file, and Next.js's types make NODE_ENV required. Hence the cast. */
const onlyEnv = (env: Record<string, string>): NodeJS.ProcessEnv => env as NodeJS.ProcessEnv;

export interface Cluster {
  /** Starts the server unless it is running, on `port` or a free one, and returns its URL. */
  start(port?: number): Promise<string>;
  stop(): Promise<void>;
}

/** Postgres refuses to run as root, so root runs it as "postgres", or failing that as "nobody". */
export function unprivilegedUser(pgData: string): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const owner = statSync(pgData, { throwIfNoEntry: false });
  if (owner?.uid) return { uid: owner.uid, gid: owner.gid };
  const name = spawnSync("id", ["postgres"]).status === 0 ? "postgres" : "nobody";
  const id = (flag: string): number => Number(execFileSync("id", [flag, name], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

/** Lets the user who will run PostgreSQL pass through `dataDir`, and returns them if they are not the present one. */
export function admitPostgres(dataDir: string): ReturnType<typeof unprivilegedUser> {
  const user = unprivilegedUser(join(dataDir, "postgres"));
  if (!user) return undefined;
  chmodSync(dataDir, statSync(dataDir).mode | 0o011);
  if (spawnSync("test", ["-x", dataDir], { ...user, cwd: "/", env: onlyEnv({ PATH: "/usr/bin:/bin" }) }).status !== 0) {
    throw new Error(
      `PostgreSQL will not run as root, and other users cannot reach ${dataDir}. Set COUNTERFOIL_DATA_DIR to a folder such as /var/lib/counterfoil.`,
    );
  }
  return user;
}

/** Opens the cluster in the existing folder `dataDir`, creating it on first use. */
export async function openCluster(dataDir: string): Promise<Cluster> {
  const pgData = join(dataDir, "postgres");
  const log = join(pgData, "server.log");
  const user = admitPostgres(dataDir);

  const isNew = !existsSync(pgData);
  // Root owns the files if it copied a backup into place, and PostgreSQL could not open them.
  if (user && !isNew && statSync(pgData).uid === 0) execFileSync("chown", ["-R", `${user.uid}:${user.gid}`, pgData]);
  const binaries = findBinaries(dataDir, isNew ? undefined : Number(readFileSync(join(pgData, "PG_VERSION"), "utf8")));
  const password = readOrCreateSecret(join(dataDir, "postgres-password"));
  const run = async (program: string, ...args: string[]): Promise<void> => {
    const child = spawn(join(binaries, program), args, {
      ...user,
      cwd: "/",
      // A bare environment: the server has no use for our secrets, and PG* variables would steer it.
      env: onlyEnv({ LC_ALL: "C" }),
      // Detached, or a second Ctrl-C could kill the pg_ctl that is stopping the server.
      detached: true,
      stdio: ["ignore", "ignore", "pipe"],
    });
    const [errors, [code, signal]] = await Promise.all([text(child.stderr), once(child, "close")]);
    // Ctrl-C can kill the child just before it detaches from the terminal. It has done nothing by then, so run it again.
    if (["SIGINT", "SIGTERM", "SIGHUP"].includes(signal)) return run(program, ...args);
    if (code !== 0) throw new Error(`PostgreSQL's ${program} failed: ${errors}`);
  };
  const isRunning = (): Promise<boolean> =>
    run("pg_ctl", "status", "-D", pgData).then(
      () => true,
      () => false,
    );

  if (isNew) {
    // Created in a temporary folder and then renamed, so that an interrupted or racing start leaves no partial cluster.
    using staging = mkdtempDisposableSync(`${pgData}-`);
    const [draft, passwordFile] = [join(staging.path, "data"), join(staging.path, "password")];
    writeFileSync(passwordFile, password);
    if (user) for (const path of [staging.path, passwordFile]) chownSync(path, user.uid, user.gid);
    await run("initdb", "-D", draft, `--pwfile=${passwordFile}`, ...INITDB_OPTIONS.split(" "));
    appendFileSync(join(draft, "postgresql.conf"), SETTINGS);
    if (!existsSync(pgData)) renameSync(draft, pgData);
  }

  return {
    async start(port) {
      if (!(await isRunning())) {
        const listenOn = port ?? (await getPort({ host: "127.0.0.1" }));
        await run("pg_ctl", "start", "--wait", "-D", pgData, "-l", log, "-o", `-p ${listenOn}`).catch(
          (cause: unknown) => {
            throw new Error(`PostgreSQL did not start. Its log is ${log}`, { cause });
          },
        );
      }
      const actual = readFileSync(join(pgData, "postmaster.pid"), "utf8").split("\n")[3];
      return `postgres://counterfoil:${password}@127.0.0.1:${actual}/postgres?sslmode=disable`;
    },
    async stop() {
      if (await isRunning()) await run("pg_ctl", "stop", "--wait", "--mode=fast", "-D", pgData);
    },
  };
}
