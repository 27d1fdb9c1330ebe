import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import helmet from "@fastify/helmet";
import serveStatic from "@fastify/static";
import type { FastifyInstance, FastifyReply } from "fastify";

/**
 * Serves the console, which is built to static files and reaches data only through the API.
 * The pages hold nothing from users, so every script in them is ours and gets the nonce.
 */
export async function consoleRoutes(app: FastifyInstance, { root }: { root: string }): Promise<void> {
  await app.register(helmet, {
    enableCSPNonces: true,
    frameguard: { action: "deny" },
    // With helmet's "no-referrer", a browser may send "Origin: null" from our own pages.
    referrerPolicy: { policy: "same-origin" },
    strictTransportSecurity: { includeSubDomains: false },
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        "default-src": ["'none'"],
        "script-src": ["'strict-dynamic'"],
        "style-src": ["'self'"],
        "img-src": ["'self'"],
        "font-src": ["'self'"],
        "connect-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'none'"],
        "frame-ancestors": ["'none'"],
      },
    },
  });

  await app.register(serveStatic, {
    root,
    index: false,
    cacheControl: false,
    allowedPath: (path) => !path.endsWith(".html"),
  });
  app.addHook("onSend", async (request, reply) => {
    const isHashed = reply.statusCode < 400 && request.url.startsWith("/_next/static/");
    if (isHashed) reply.header("cache-control", "public, max-age=31536000, immutable");
  });

  for (const file of (await readdir(root)).filter((name) => name.endsWith(".html") && !name.startsWith("_"))) {
    const html = await readFile(join(root, file), "utf8");
    const send = (reply: FastifyReply): FastifyReply =>
      reply
        .type("text/html; charset=utf-8")
        .send(html.replace(/<(script|link)\b/g, `<$1 nonce="${reply.cspNonce.script}"`));
    if (file === "404.html") app.setNotFoundHandler((_request, reply) => send(reply.code(404)));
    else if (file === "index.html") app.get("/", (_request, reply) => send(reply));
    else {
      const path = `/${basename(file, ".html")}`;
      app.get(path, (_request, reply) => send(reply));
      app.get(`${path}/`, (request, reply) => reply.redirect(path + new URL(request.url, "http://host").search));
    }
  }
}
