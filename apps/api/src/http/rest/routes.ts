import { limits, Refusal } from "@counterfoil/core";
import { isJsonObject } from "@counterfoil/core/json";
import { quote } from "@counterfoil/core/text";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { answer, asJson, type ExchangeOf, refuse, untilGone } from "../call.ts";
import { openApiDocument } from "./openapi.ts";
import { type Operation, operations } from "./operations.ts";

/** Most languages write null for a value that is not set, so in an optional field it counts as absent. */
function readBody(text: string, { properties = {}, required = [] }: Operation["input"]): object {
  let body: unknown;
  try {
    body = JSON.parse(text || "{}");
  } catch (cause) {
    throw new Refusal("INVALID_INPUT", "The body is not valid JSON. Check its quotes, commas and escapes.", { cause });
  }
  if (!isJsonObject(body)) throw new Refusal("INVALID_INPUT", "The body must be a JSON object.");
  const isOptional = (name: string): boolean => Object.hasOwn(properties, name) && !required.includes(name);
  return Object.fromEntries(Object.entries(body).filter(([name, value]) => value !== null || !isOptional(name)));
}

/** Builds the input. Query values become numbers where the schema says integer. Arguments are never converted. */
function inputOf({ type, input }: Operation, { query, params }: FastifyRequest, body: string): object {
  const fromQuery = Object.entries(query as Record<string, string>);
  if (type === "mutation" && fromQuery[0])
    throw new Refusal("INVALID_INPUT", `Put ${quote(fromQuery[0][0])} in the body, not in the URL.`);
  const isNumber = (name: string, text: string): boolean =>
    (input.properties?.[name] as { type?: string } | undefined)?.type === "integer" && /^\d+$/.test(text);
  const given =
    type === "query"
      ? Object.fromEntries(fromQuery.map(([name, text]) => [name, isNumber(name, text) ? Number(text) : text]))
      : readBody(body, input);
  const twice = Object.keys(params as object).find((name) => name in given);
  if (twice) throw new Refusal("INVALID_INPUT", `The ${twice} is in the path. Give it only there.`);
  return { ...given, ...(params as object) };
}

/** The service procedures as plain routes. Each runs the router's own procedure, with all of its checks. */
export function restRoutes(app: FastifyInstance, publicUrl: string, exchangeOf: ExchangeOf): void {
  app.get("/v1/openapi.json", async () => openApiDocument(publicUrl));

  for (const operation of operations) {
    const { procedure, type, path } = operation;
    app.route({
      method: type === "query" ? "GET" : "POST",
      url: path.replace(/\{(\w+)\}/g, ":$1"),
      exposeHeadRoute: false,
      bodyLimit: limits.bodyBytes,
      config: { procedure },
      async handler(request, reply) {
        const exchange = exchangeOf(reply, String(request.body ?? ""));
        const answered = await answer(exchange, {
          path: procedure,
          readInput: () => inputOf(operation, request, exchange.inputs.text()),
          signal: type === "query" ? untilGone(reply) : undefined,
        });
        return "json" in answered ? asJson(reply, answered.json) : refuse(reply, answered.refusal);
      },
    });
  }

  app.all("/v1/*", async () => {
    throw new Refusal("NOT_FOUND", `No route has that method and path. They are listed at ${publicUrl}/reference.`);
  });
}
