import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/**
 * Stands between a client and the server. `tamper(procedure, forward, response)` returns the body to
 * send, or nothing if it has dealt with `response` itself or wants it to hang. A batch's procedures are joined by commas.
 */
export async function startProxy(target, tamper, onFinished = onTestFinished) {
  const proxy = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const body = (await text(request)) || undefined;
    const forward = async () =>
      (
        await fetch(target + url, {
          method,
          body,
          headers: { authorization: headers.authorization, "content-type": "application/json" },
        })
      ).text();
    const reply = await tamper(/\/(?:trpc|batch)\/([\w.,]+)/.exec(url)[1], forward, response);
    if (typeof reply === "string") response.end(reply);
  });
  await new Promise((resolve) => proxy.listen(0, "127.0.0.1", resolve));
  onFinished(() => proxy.close().closeAllConnections());
  return `http://127.0.0.1:${proxy.address().port}`;
}
