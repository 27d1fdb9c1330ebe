import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import type { Action } from "@counterfoil/core/action";
import type { JsonObject } from "@counterfoil/core/json/value";
import { Refusal } from "@counterfoil/core/refusal";
import { type ArgsCheck, compileSchema } from "@counterfoil/core/schema/compile";
import { schemaWeight } from "@counterfoil/core/schema/cost";
import type { ToolDefinition } from "@counterfoil/core/tool";
import { toLine } from "@counterfoil/core/visible";
import { type Database, shareOf } from "@counterfoil/db/database";
import { createLanes } from "@counterfoil/db/lanes";
import { findTool } from "@counterfoil/db/tools/find";
import { LRUCache } from "lru-cache";
import workerpool from "workerpool";
import { createQuota } from "../quota.ts";
import type { Job } from "./schema-worker.ts";

/** Within these bounds, compiling and checking take milliseconds whatever the input. */
const INLINE_WEIGHT = 300;
const INLINE_WEIGHT_TIMES_BYTES = 500_000;

interface Schema {
  schemaText: string;
  weight: number;
  inline: ArgsCheck | undefined;
}

function prepare(inputSchema: JsonObject): Schema {
  const weight = schemaWeight(inputSchema);
  const inline = weight <= INLINE_WEIGHT ? compileSchema(inputSchema) : undefined;
  return { schemaText: JSON.stringify(inputSchema), weight, inline };
}

/** Checks schemas and arguments, both of which are untrusted, without letting either stall the server. */
export class SchemaChecker {
  readonly #db: Database;
  /** Tools are immutable, so nothing here goes stale. */
  readonly #tools = new LRUCache<string, Schema>({
    max: 2000,
    maxSize: 16 * 1024 * 1024,
    sizeCalculation: ({ schemaText }) => schemaText.length,
  });
  // The worker has this file's extension, in the source tree and in the bundle alike.
  readonly #threads = workerpool.pool(
    fileURLToPath(new URL(`schema-worker${extname(import.meta.url)}`, import.meta.url)),
    {
      maxWorkers: 4,
      workerType: "thread",
    },
  );

  /** A slow schema ties up one of the four threads, and all of a tenant's schemas two. */
  readonly #perTool = createLanes(1);
  readonly #perTenant = createLanes(2);
  readonly #take = createQuota("schema checks", { perTenant: 1000, total: 4000 });

  constructor(db: Database) {
    this.#db = db;
  }

  async checkSchema(tenant: string, tool: string, { inputSchema }: ToolDefinition): Promise<void> {
    let schema: Schema;
    try {
      schema = prepare(inputSchema);
    } catch (error) {
      throw unusable((error as Error).message);
    }
    const problem = schema.inline ? undefined : await this.#onThread(tenant, tool, schema);
    if (problem) throw unusable(problem);
  }

  async checkArgs({ tenant, tool, canonicalArgs }: Action, args: JsonObject): Promise<void> {
    const schema = this.#tools.get(`${tenant} ${tool}`) ?? (await this.#load(tenant, tool));
    const problem =
      schema.inline && schema.weight * canonicalArgs.length <= INLINE_WEIGHT_TIMES_BYTES
        ? schema.inline(args)
        : await this.#onThread(tenant, tool, schema, canonicalArgs);
    if (problem) throw new Refusal("SCHEMA_REJECTED", problem);
  }

  async close(): Promise<void> {
    await this.#threads.terminate(true);
  }

  async #load(tenant: string, tool: string): Promise<Schema> {
    const found = await findTool(shareOf(this.#db, tenant), tenant, tool);
    if (!found)
      throw new Refusal("SCHEMA_REJECTED", `The tool "${tool}" is not registered. Call tools.register first.`);
    const schema = prepare(found.definition.inputSchema);
    this.#tools.set(`${tenant} ${tool}`, schema);
    return schema;
  }

  #onThread(tenant: string, tool: string, { schemaText }: Schema, canonicalArgs?: string): Promise<string | undefined> {
    const release = this.#take(tenant);
    const check = async (): Promise<string | undefined> =>
      await this.#threads.exec("check", [{ schemaText, canonicalArgs } satisfies Job]);
    return this.#perTool(`${tenant} ${tool}`, () => this.#perTenant(tenant, check)).finally(release);
  }
}

function unusable(problem: string): Refusal {
  return new Refusal("SCHEMA_REJECTED", `The tool's schema cannot be used: ${toLine(problem.slice(0, 600))}`);
}
