import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";

export const LOOPBACK = ["127.0.0.1"];

/** An HTTP server on loopback that keeps what it is sent. It answers with `status`, or while that is null, never. */
export async function startReceiver(status = 204, headers = {}, onPort = 0) {
  const got = [];
  const server = createServer(async (request, response) => {
    got.push({ path: request.url, headers: request.headers, body: await text(request) });
    if (receiver.status) response.writeHead(receiver.status, headers).end("what the receiver said");
  });
  const listen = (port) => once(server.listen(port, "127.0.0.1"), "listening");
  await listen(onPort);
  const { port } = server.address();
  const receiver = {
    status,
    got,
    port,
    url: `http://127.0.0.1:${port}/hook/url-token`,
    types: () => got.map(({ body }) => JSON.parse(body).type).sort(),
    until: (count) => expect.poll(() => got.length).toBe(count),
    up: () => listen(port),
    down: () => server.close().closeAllConnections(),
  };
  onTestFinished(receiver.down);
  return receiver;
}

/** Gives a tenant an admin, and calls for its destinations and its delivery log. */
export async function withAdmin(t) {
  const admin = await t.newUser("admin", "admin");
  const log = async () => (await admin("deliveries.list", { limit: 100 })).items;
  return {
    ...t,
    admin,
    log,
    untilLog: (entries) => expect.poll(log).toMatchObject(entries),
    async add(url, rest = {}) {
      const made = await admin("destinations.create", { kind: "webhook", name: "worker", url, ...rest });
      expect(made.message).toBeUndefined();
      return made;
    },
  };
}
