import { rmSync } from "node:fs";
import { createGate, type Gate } from "../gate.ts";
import { counterfoil, scratchDir, serve } from "./process.ts";

export { counterfoil, type Running, type Serving, scratchDir, serve } from "./process.ts";

/** A request, as `onPending` or `propose` gives it, or its id. */
type RequestRef = string | { id: string } | { requestId?: string };

export interface TestPerson {
  email: string;
  /** The headers that authenticate an HTTP request as this person. */
  headers: Record<string, string>;
  /** `approve` and `reject` can be passed as `onPending`. They throw if the server refuses. */
  approve(request: RequestRef, comment?: string): Promise<void>;
  reject(request: RequestRef, comment?: string): Promise<void>;
  /** Calls any procedure as this person. */
  query<Result>(procedure: string, input?: object): Promise<Result>;
  mutate<Result>(procedure: string, input?: object): Promise<Result>;
}

/** The server, and its first person: approver@example.com, who has every role. */
export interface TestGate extends TestPerson {
  url: string;
  /** The API key of a service named test-service, which may act for anyone. */
  key: string;
  gate: Gate;
  /** The server's own PostgreSQL, as its superuser, for testing `databaseWrite`. */
  databaseUrl: string;
  /** The settings with which an operator's command reaches this server's data. */
  env: NodeJS.ProcessEnv;
  addApprover(email: string, groups?: string[]): Promise<TestPerson>;
  setPolicy(yaml: string): Promise<void>;
  /** Runs one of the operator's commands on this server's data. */
  run(...args: string[]): Promise<string>;
  /** Stops the server, and deletes its data. */
  stop(): Promise<void>;
  /** The same as `stop`, for `await using`. */
  [Symbol.asyncDispose](): Promise<void>;
}

async function call<Result>(
  url: string,
  headers: object,
  method: "GET" | "POST",
  procedure: string,
  input: object = {},
): Promise<Result> {
  const text = JSON.stringify(input);
  const [query, body] = method === "GET" ? [`?input=${encodeURIComponent(text)}`, undefined] : ["", text];
  const init = { method, headers: { ...headers, "content-type": "application/json" }, body };
  const response = await fetch(`${url}/trpc/${procedure}${query}`, init);
  const { result, error } = (await response.json()) as {
    result: { data: Result };
    error?: { message: string; data: { reason: string } };
  };
  if (error) throw Object.assign(new Error(error.message), { reason: error.data.reason });
  return result.data;
}

/** Returns the headers that carry the new session. */
export async function signIn(url: string, email: string, password: string): Promise<Record<string, string>> {
  const headers = { "content-type": "application/json", origin: url };
  const body = JSON.stringify({ email, password });
  const response = await fetch(`${url}/api/auth/sign-in/email`, { method: "POST", headers, body });
  if (!response.ok) throw new Error(`Sign-in failed: ${await response.text()}`);
  const cookies = response.headers.getSetCookie().map((cookie) => cookie.split(";")[0]);
  return { origin: url, cookie: cookies.join("; ") };
}

/** Creates an account by a setup or invitation link, and signs in to it. */
async function createAccount(
  url: string,
  procedure: string,
  link: string,
  email: string,
  more?: object,
): Promise<TestPerson> {
  const password = crypto.randomUUID();
  await call(url, {}, "POST", procedure, { token: link.split("#token=")[1], password, ...more });
  const headers = await signIn(url, email, password);
  const query: TestPerson["query"] = (name, input) => call(url, headers, "GET", name, input);
  const mutate: TestPerson["mutate"] = (name, input) => call(url, headers, "POST", name, input);
  const decide = async (request: RequestRef, decision: string, comment?: string): Promise<void> => {
    const id = typeof request === "string" ? request : "id" in request ? request.id : request.requestId;
    const { fingerprint } = await query<{ fingerprint: string }>("requests.wait", { id, timeoutMs: 0 });
    await mutate("requests.decide", { id, fingerprint, decision, comment });
  };
  return {
    email,
    headers,
    query,
    mutate,
    approve: (request, comment) => decide(request, "approve", comment),
    reject: (request, comment) => decide(request, "reject", comment),
  };
}

/**
 * Starts a real server on a throwaway PostgreSQL, for tests of your guarded code.
 *
 * @example
 * const server = await startTestGate();
 * const publish = server.gate.tool({ name: "report.publish", input, run });
 * const result = await publish(args, { onPending: server.approve });
 * await server.stop();
 */
export async function startTestGate(): Promise<TestGate> {
  const env = { COUNTERFOIL_DATA_DIR: scratchDir() };
  const remove = (): void => rmSync(env.COUNTERFOIL_DATA_DIR, { recursive: true, force: true });
  const server = await serve(env).catch((error: unknown) => {
    remove();
    throw error;
  });
  // Stop on exit, so that a test that forgets `stop`, or crashes, leaves no server behind.
  process.once("exit", server.stop);
  const stop = (): Promise<void> => {
    process.off("exit", server.stop);
    return server.stop().then(remove);
  };
  const run = async (...args: string[]): Promise<string> => {
    const { exited, output } = counterfoil(args, env);
    if ((await exited) !== 0) throw new Error(output.stderr);
    return output.stdout.trim();
  };

  try {
    const { url, setupLink = "" } = server;
    const email = "approver@example.com";
    const [admin, databaseUrl] = await Promise.all([
      createAccount(url, "setup.complete", setupLink, email, { tenant: "acme", email }),
      run("database", "url"),
    ]);
    const { key } = await admin.mutate<{ key: string }>("keys.create", { name: "test-service", actors: ["*"] });
    return {
      ...admin,
      ...{ url, key, gate: createGate({ url, key }), databaseUrl, env, run, stop, [Symbol.asyncDispose]: stop },
      setPolicy: (source) => admin.mutate("policy.set", { source }),
      async addApprover(address, groups) {
        const invitation = await admin.mutate<{ url: string; email: string }>("invitations.create", {
          email: address,
          roles: ["approver"],
          groups,
        });
        return createAccount(url, "invitations.accept", invitation.url, invitation.email);
      },
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
