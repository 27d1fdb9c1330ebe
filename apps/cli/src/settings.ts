import { accessSync, constants, existsSync, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { Oidc } from "@counterfoil/api/auth";
import type { Mail } from "@counterfoil/api/services";
import { field, type Role, roles } from "@counterfoil/core/gate";
import { readOrCreateSecret } from "@counterfoil/db/postgres";
import type { Site } from "@counterfoil/db/recovery";
import envPaths from "env-paths";
import { z } from "zod";
import { givenSettings } from "./given-settings.ts";
import { typedPath } from "./typed-path.ts";

export interface Settings {
  port: number;
  host: string;
  publicUrl: string;
  dataDir: string;
  databaseUrl: string | undefined;
  secret: string | undefined;
  logSecret: string | undefined;
  trustedProxies: string[] | undefined;
  webhookNetworks: string[] | undefined;
  oidc: Oidc | undefined;
  mail: Mail | undefined;
  metricsAt: { host: string; port: number } | undefined;
  logLevel: "error" | "warn" | "info";
  drainSeconds: number;
}

const isOrigin = (url: string): boolean => URL.canParse(url) && /^https?:\/\/[^/@?#]+\/?$/i.test(url);

const secret = z.string().min(32, "must have at least 32 characters; `openssl rand -hex 32` makes one").optional();

const wholeNumber = (min: number, max: number): z.ZodType<number, string> =>
  z
    .string()
    .refine(
      (text) => /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max,
      `must be a number from ${min} to ${max}`,
    )
    .transform(Number);

const address = z
  .union([z.ipv4(), z.ipv6(), z.hostname()], "must be an address such as 127.0.0.1 or 0.0.0.0")
  .default("127.0.0.1");

const list = z.string().transform((text) => text.split(/[\s,]+/).filter(Boolean));

const networks = list.pipe(
  z.array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], "must be an IP address or a CIDR range")),
);

const REQUIRED_TOGETHER = [
  ["COUNTERFOIL_OIDC_ISSUER", "COUNTERFOIL_OIDC_CLIENT_ID", "COUNTERFOIL_OIDC_CLIENT_SECRET"],
  ["COUNTERFOIL_OIDC_DOMAIN", "COUNTERFOIL_OIDC_TENANT"],
  ["COUNTERFOIL_SMTP_URL", "COUNTERFOIL_MAIL_FROM"],
] as const;

const environment = z.object({
  PORT: wholeNumber(1, 65535).default(4400),
  COUNTERFOIL_HOST: address,
  COUNTERFOIL_METRICS_PORT: wholeNumber(1, 65535).optional(),
  COUNTERFOIL_METRICS_HOST: address,
  COUNTERFOIL_LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(["error", "warn", "info"], "must be error, warn or info"))
    .default("warn"),
  COUNTERFOIL_DRAIN_SECONDS: wholeNumber(0, 300).default(0),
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
  COUNTERFOIL_SECRET: secret,
  COUNTERFOIL_LOG_SECRET: secret,
  COUNTERFOIL_TRUSTED_PROXIES: networks.optional(),
  COUNTERFOIL_WEBHOOK_NETWORKS: networks.optional(),
  COUNTERFOIL_OIDC_ISSUER: z
    .url()
    .regex(/^(https:\/\/|http:\/\/(localhost|127\.0\.0\.1)([:/]|$))/, "must be an https URL")
    .transform((url) => url.replace(/\/(\.well-known\/openid-configuration)?$/, ""))
    .optional(),
  COUNTERFOIL_OIDC_CLIENT_ID: z.string().optional(),
  COUNTERFOIL_OIDC_CLIENT_SECRET: z.string().optional(),
  COUNTERFOIL_OIDC_DOMAIN: z
    .string()
    .transform((name) => name.replace(/^@/, "").toLowerCase())
    .pipe(z.hostname("must be one domain, such as example.com"))
    .optional(),
  COUNTERFOIL_OIDC_TENANT: field.slug.optional(),
  COUNTERFOIL_OIDC_ROLES: list.pipe(z.array(field.oneOf(roles)) as z.ZodType<Role[], string[]>).default([]),
  COUNTERFOIL_SMTP_URL: z
    .url({ protocol: /^smtps?$/, error: "must look like smtps://user:password@host:465" })
    .optional(),
  COUNTERFOIL_MAIL_FROM: field.email.optional(),
});

function defaultDataDir(): string {
  // PostgreSQL runs as an unprivileged user, who cannot enter root's home.
  return process.getuid?.() === 0 ? "/var/lib/counterfoil" : envPaths("counterfoil", { suffix: "" }).data;
}

/** Reads the environment. Stray spaces are ignored, and an empty variable counts as unset. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const parsed = environment.safeParse(Object.fromEntries(givenSettings(env, Object.keys(environment.shape))));
  if (!parsed.success) throw field.toRefusal(parsed.error);
  const { data } = parsed;
  for (const names of REQUIRED_TOGETHER) {
    const [given, missing] = [names.find((name) => data[name]), names.find((name) => !data[name])];
    if (given && missing) throw new Error(`${missing}: must be set, since ${given} is.`);
  }
  const { COUNTERFOIL_OIDC_CLIENT_ID: clientId = "", COUNTERFOIL_OIDC_CLIENT_SECRET: clientSecret = "" } = data;
  const { COUNTERFOIL_OIDC_ISSUER: issuer, COUNTERFOIL_OIDC_DOMAIN: name, COUNTERFOIL_OIDC_TENANT: tenant = "" } = data;
  const { COUNTERFOIL_SMTP_URL: smtpUrl, COUNTERFOIL_MAIL_FROM: from = "" } = data;
  const { COUNTERFOIL_METRICS_HOST: metricsHost, COUNTERFOIL_METRICS_PORT: metricsPort } = data;
  if (metricsPort === data.PORT) throw new Error("COUNTERFOIL_METRICS_PORT: must differ from PORT.");
  const domain = name ? { name, tenant, roles: data.COUNTERFOIL_OIDC_ROLES } : undefined;
  return {
    port: data.PORT,
    host: data.COUNTERFOIL_HOST,
    publicUrl: new URL(data.COUNTERFOIL_PUBLIC_URL ?? `http://localhost:${data.PORT}`).origin,
    dataDir: typedPath(data.COUNTERFOIL_DATA_DIR?.replace(/^~(?=\/|$)/, homedir) ?? defaultDataDir(), env),
    databaseUrl: data.DATABASE_URL,
    secret: data.COUNTERFOIL_SECRET,
    logSecret: data.COUNTERFOIL_LOG_SECRET,
    trustedProxies: data.COUNTERFOIL_TRUSTED_PROXIES,
    webhookNetworks: data.COUNTERFOIL_WEBHOOK_NETWORKS,
    oidc: issuer ? { issuer, clientId, clientSecret, domain } : undefined,
    mail: smtpUrl ? { smtpUrl, from } : undefined,
    metricsAt: metricsPort ? { host: metricsHost, port: metricsPort } : undefined,
    logLevel: data.COUNTERFOIL_LOG_LEVEL,
    drainSeconds: data.COUNTERFOIL_DRAIN_SECONDS,
  };
}

/** The data directory, created if need be. */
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

/** Where this process keeps its own record of the database's state, by which a rollback is detected. */
export function siteOf({ dataDir, databaseUrl }: Settings): Required<Site> {
  return { dataDir, isBuiltIn: databaseUrl === undefined };
}

export function hasData({ databaseUrl, dataDir }: Settings): boolean {
  return databaseUrl !== undefined || existsSync(join(dataDir, "postgres"));
}

/** A mistyped data directory must not become a new database. */
export function requireData(settings: Settings): Settings {
  if (hasData(settings)) return settings;
  throw new Error(
    `There is no Counterfoil data in ${settings.dataDir}. Check COUNTERFOIL_DATA_DIR or DATABASE_URL, or begin with: counterfoil tenant create`,
  );
}

/** Returns the configured or previously generated secret, and never generates one. */
export function existingSecret(settings: Settings): string | undefined {
  return settings.secret || existsSync(join(settings.dataDir, "secret")) ? secretOf(settings) : undefined;
}

export function secretOf(settings: Settings): string {
  return settings.secret ?? readOrCreateSecret(join(openDataDir(settings), "secret"));
}

/** The secret that the servers use. With DATABASE_URL it must exist already: a new one would not match theirs. */
export function serversSecret(settings: Settings): string {
  if (settings.databaseUrl && !existingSecret(settings))
    throw new Error("Set COUNTERFOIL_SECRET to the servers' own, since this command needs it.");
  return secretOf(settings);
}
