import { z } from "zod";
import { type Operation, operations } from "./operations.ts";
import * as replies from "./replies.ts";

const refTo = (id: string): string => `#/components/schemas/${id}`;
const asJson = (schema: object): object => ({ content: { "application/json": { schema } } });
const replyOf = (schema: z.ZodType, description: string): object => ({
  description,
  ...asJson({ $ref: refTo(schema.meta()?.id ?? "") }),
});

function describe({ procedure, type, path, summary, reply, input }: Operation): object {
  const { properties = {}, required = [] } = input;
  const inPath = (name: string): boolean => path.includes(`{${name}}`);
  const isParameter = (name: string): boolean => inPath(name) || type === "query";
  const entries = Object.entries(properties);
  const inBody = entries.filter(([name]) => !isParameter(name));
  const body = { ...input, properties: Object.fromEntries(inBody), required: required.filter((name) => !inPath(name)) };
  return {
    operationId: procedure.replace(/\.(.)/, (_, first) => first.toUpperCase()),
    summary,
    parameters: entries
      .filter(([name]) => isParameter(name))
      .map(([name, schema]) => ({
        name,
        in: inPath(name) ? "path" : "query",
        required: required.includes(name),
        schema,
      })),
    requestBody: inBody.length > 0 ? { required: body.required.length > 0, ...asJson(body) } : undefined,
    responses: { 200: replyOf(reply, "Done. A denial is a result too."), default: replyOf(replies.error, "Refused.") },
  };
}

export function openApiDocument(publicUrl: string): object {
  const named = z.registry<{ id: string }>();
  for (const schema of Object.values(replies)) named.add(schema, { id: schema.meta()?.id ?? "" });
  // With `io: "input"`, objects allow unknown fields, so that a generated client survives a new one.
  const { schemas } = z.toJSONSchema(named, { uri: refTo, io: "input" });

  const paths: Record<string, object> = {};
  for (const operation of operations)
    paths[operation.path] = {
      ...paths[operation.path],
      [operation.type === "query" ? "get" : "post"]: describe(operation),
    };
  return {
    openapi: "3.1.0",
    info: {
      title: "Counterfoil",
      version: "1",
      description: "Propose an exact action, wait for a person, consume the receipt, act, and report.",
    },
    servers: [{ url: publicUrl }],
    security: [{ key: [] }],
    paths,
    components: {
      securitySchemes: { key: { type: "http", scheme: "bearer" } },
      schemas: Object.fromEntries(
        Object.entries(schemas).map(([id, { $schema: _, $id: __, id: ___, ...schema }]) => [id, schema]),
      ),
    },
  };
}
