import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { createRawServer } from "./raw-server.mjs";
import { bin, REVISIONS } from "./support.ts";

export const rawCommand = (options = {}) => [
  process.execPath,
  createRequire(import.meta.url).resolve("./raw-server.mjs"),
  JSON.stringify(options),
];

/** A host that speaks to a command line by line. It asks for no progress, and never cancels. */
export function rawHost([command, ...args], env = {}) {
  const { PATH, NODE_COMPILE_CACHE } = process.env;
  const child = spawn(command, args, { env: { PATH, NODE_COMPILE_CACHE, ...env } });
  onTestFinished(() => void child.kill());
  const waiting = new Map();
  let lastId = 0;
  const host = {
    child,
    log: "",
    exited: once(child, "exit"),
    /** Gives the text of the result for a request from the server. */
    answer: (_line) => "{}",
    write: (line) => child.stdin.write(`${line}\n`),
    /** Gives the reply's text. `params` may be JSON text. */
    send(method, params = {}) {
      const [id, json] = [++lastId, typeof params === "string" ? params : JSON.stringify(params)];
      host.write(`{"jsonrpc":"2.0","id":${id},"method":"${method}","params":${json}}`);
      return new Promise((resolve, reject) => {
        waiting.set(id, resolve);
        host.exited.then(() => reject(new Error(`It has exited: ${host.log}`)));
      });
    },
    ask: async (method, params) => JSON.parse(await host.send(method, params)),
    call: async (name, input = {}, more = {}) =>
      (await host.ask("tools/call", { name, arguments: input, ...more })).result,
    async initialize(capabilities = {}) {
      const clientInfo = { name: "raw", version: "1" };
      host.opening = await host.ask("initialize", { protocolVersion: REVISIONS[0], capabilities, clientInfo });
      if (host.opening.result) host.write('{"jsonrpc":"2.0","method":"notifications/initialized"}');
      return host;
    },
  };
  child.stdin.on("error", () => {});
  child.stderr.on("data", (chunk) => (host.log += chunk));
  createInterface(child.stdout).on("line", (line) => {
    const { id, method } = JSON.parse(line);
    if (!method) waiting.get(id)?.(line);
    else if (id !== undefined) host.write(`{"jsonrpc":"2.0","id":${JSON.stringify(id)},"result":${host.answer(line)}}`);
  });
  return host;
}

/** A raw host of `counterfoil mcp --name NAME ...flags -- ...server`. */
export const rawGateway = (gate, name, server, flags = [], env = {}) =>
  rawHost([process.execPath, bin, "mcp", "--name", name, ...flags, "--", ...server], {
    ...{ COUNTERFOIL_URL: gate.url, COUNTERFOIL_KEY: gate.key },
    ...env,
  });

export async function listen(handler) {
  const web = createServer(handler).listen(0, "127.0.0.1");
  await once(web, "listening");
  const stop = () => void web.close().closeAllConnections();
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${web.address().port}/mcp`, stop };
}

/** The raw server over HTTP. If `intercept` returns true, it has answered the request itself. */
export async function rawWebServer({ isStream = false, ...options } = {}) {
  const server = Object.assign(createRawServer(options), {
    session: crypto.randomUUID(),
    lostStatus: 404,
    intercept: () => false,
  });
  const web = await listen(async (request, response) => {
    const body = await text(request);
    const message = body ? JSON.parse(body) : {};
    if (await server.intercept({ request, response, body, method: message.method })) return;
    if (request.method !== "POST") return response.writeHead(405).end();
    if (message.method !== "initialize" && request.headers["mcp-session-id"] !== server.session)
      return response.writeHead(server.lostStatus).end("No valid session ID provided");
    const reply = await server.reply(body);
    if (!reply) return response.writeHead(202).end();
    const type = isStream ? "text/event-stream" : "application/json";
    response.writeHead(200, { "content-type": type, "mcp-session-id": server.session });
    response.end(isStream ? `data: ${reply}\n\n` : reply);
  });
  return Object.assign(server, web);
}

/** The receipts of one gateway's tools, oldest first. */
export async function receiptsOf(gate, name) {
  const { items } = await gate.query("receipts.list", { limit: 100 });
  return items.filter(({ tool }) => tool.startsWith(`${name}.`)).reverse();
}
