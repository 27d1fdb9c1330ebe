import { createServer } from "node:http";
import { json } from "node:stream/consumers";

/** A stand-in for the outside system. It refuses an empty report, and every second time does the work but never answers. */
export async function startDestination() {
  const published = new Map();
  const server = createServer(async (request, response) => {
    const report = await json(request);
    if (!report.body) return response.writeHead(422).end();
    published.set(request.headers["idempotency-key"], report);
    return published.size % 2 === 1 && response.end(`/reports/${report.reportId}`);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    published,
    stop: () => server.close().closeAllConnections(),
  };
}
