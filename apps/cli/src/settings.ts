import { accessSync, constants, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { toRefusal } from "@counterfoil/core/fields";
import envPaths from "env-paths";
import { z } from "zod";

export interface Settings {
  port: number;
  host: string;
  publicUrl: string;
  dataDir: string;
  databaseUrl: string | undefined;
  secret: string | undefined;
  trustedProxies: string[] | undefined;
}

const isOrigin = (url: string): boolean => URL.canParse(url) && /^https?:\/\/[^/@?#]+\/?$/i.test(url);

const environment = z.object({
  PORT: z
    .string()
    .refine(
      (port) => /^\d+$/.test(port) && Number(port) >= 1 && Number(port) <= 65535,
      "must be a number from 1 to 65535",
    )
    .transform(Number)
    .default(4400),
  COUNTERFOIL_HOST: z
    .union([z.ipv4(), z.ipv6(), z.hostname()], "must be an address such as 127.0.0.1 or 0.0.0.0")
    .default("127.0.0.1"),
  COUNTERFOIL_PUBLIC_URL: z
    .string()
    .refine(isOrigin, "must be an origin such as https://gate.example.com, with no path")
    .optional(),
  COUNTERFOIL_DATA_DIR: z.string().optional(),
  DATABASE_URL: z
    .string()
    .regex(
      /^postgres(ql)?:\/\/[^#]*$/i,
      "must look like postgres://user:password@host:5432/database, with signs such as # in the password percent-encoded",
    )
    .optional(),
  COUNTERFOIL_SECRET: z
    .string()
    .min(32, "must have at least 32 characters; `openssl rand -hex 32` makes one")
    .optional(),
  COUNTERFOIL_TRUSTED_PROXIES: z
    .string()
    .transform((list) => list.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], "must be an IP address or a CIDR range")))
    .optional(),
});

function defaultDataDir(): string {
  // PostgreSQL runs as an unprivileged user, who cannot enter root's home.
  return process.getuid?.() === 0 ? "/var/lib/counterfoil" : envPaths("counterfoil", { suffix: "" }).data;
}

/** Reads the environment. Stray spaces are ignored, and an empty variable counts as unset. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const parsed = environment.safeParse(
    Object.fromEntries(Object.entries(env).map(([name, value]) => [name, value?.trim() || undefined])),
  );
  if (!parsed.success) throw toRefusal(parsed.error);
  const { data } = parsed;
  return {
    port: data.PORT,
    host: data.COUNTERFOIL_HOST,
    publicUrl: new URL(data.COUNTERFOIL_PUBLIC_URL ?? `http://localhost:${data.PORT}`).origin,
    // npm runs a script in the checkout; INIT_CWD is where the user typed the command.
    dataDir: resolve(env.INIT_CWD ?? "", data.COUNTERFOIL_DATA_DIR?.replace(/^~(?=\/|$)/, homedir) ?? defaultDataDir()),
    databaseUrl: data.DATABASE_URL,
    secret: data.COUNTERFOIL_SECRET,
    trustedProxies: data.COUNTERFOIL_TRUSTED_PROXIES,
  };
}

/** The data directory, created if need be. With DATABASE_URL and a secret set, nothing asks for it. */
export function openDataDir({ dataDir }: Settings): string {
  try {
    mkdirSync(dataDir, { recursive: true });
    accessSync(dataDir, constants.W_OK);
    return dataDir;
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new Error(`Cannot write to ${dataDir} (${code}). Set COUNTERFOIL_DATA_DIR to a folder of yours.`, { cause });
  }
}
