import { Refusal } from "@counterfoil/core";
import type { Action, ToolDefinition } from "@counterfoil/core/gate";
import { type ArgsCheck, compileSchema, type JsonObject, schemaWeight } from "@counterfoil/core/json";
import { toLine } from "@counterfoil/core/text";
import { findTool, type Store } from "@counterfoil/db/gate";
import { createKeyedLimiter } from "@counterfoil/db/postgres";
import { LRUCache } from "lru-cache";
import { createQuota } from "./quota.ts";
import { createThreads } from "./threads.ts";

/** Within these bounds, compiling and checking take milliseconds whatever the input. */
const INLINE_WEIGHT = 300;
const INLINE_WEIGHT_TIMES_BYTES = 500_000;
/** Arguments up to this length are sent to a worker thread in groups, and longer ones alone. */
const GROUPED_LENGTH = 16 * 1024;

type Problems = (string | undefined)[];

interface Schema {
  schemaText: string;
  weight: number;
  inline: ArgsCheck | undefined;
  /** Arguments that wait for a thread, and will go there together. */
  next?: { all: string[]; problems: Promise<Problems> };
}

function prepare(inputSchema: JsonObject): Schema {
  const weight = schemaWeight(inputSchema);
  const inline = weight <= INLINE_WEIGHT ? compileSchema(inputSchema) : undefined;
  return { schemaText: JSON.stringify(inputSchema), weight, inline };
}

/** Checks schemas and arguments, both of which are untrusted, without letting either stall the server. */
export class SchemaChecker {
  readonly #store: Store;
  /** Tools are immutable, so nothing here goes stale. */
  readonly #tools = new LRUCache<string, Schema, Pick<Action, "tenant" | "tool">>({
    max: 2000,
    maxSize: 16 * 1024 * 1024,
    sizeCalculation: ({ schemaText }) => schemaText.length,
    fetchMethod: (_name, _stale, { context: { tenant, tool } }) => this.#load(tenant, tool),
    // An entry that is evicted while it loads still answers those who wait for it.
    ignoreFetchAbort: true,
  });
  readonly #threads = createThreads("schema-worker", import.meta.url, 4);

  /** One tool may use one of the four threads, and one tenant two, so that slow schemas cannot block other tenants. */
  readonly #perTool = createKeyedLimiter(1);
  readonly #perTenant = createKeyedLimiter(2);
  readonly #take = createQuota("schema checks", { perTenant: 1000, total: 4000 });

  constructor(store: Store) {
    this.#store = store;
  }

  async checkSchema(tenant: string, tool: string, { inputSchema }: ToolDefinition): Promise<void> {
    let schema: Schema;
    try {
      schema = prepare(inputSchema);
    } catch (error) {
      throw unusable((error as Error).message);
    }
    if (schema.inline) return;
    const release = this.#take(tenant);
    const [problem] = await this.#onThread(tenant, tool, schema, () => []).finally(release);
    if (problem) throw unusable(problem);
  }

  async checkArgs({ tenant, tool, canonicalArgs }: Action, args: JsonObject, keyId?: string): Promise<void> {
    const schema = await this.#tools.forceFetch(`${tenant} ${tool}`, { context: { tenant, tool } });
    const inline = schema.weight * canonicalArgs.length <= INLINE_WEIGHT_TIMES_BYTES ? schema.inline : undefined;
    const release = inline ? undefined : this.#take(tenant, 1, keyId);
    const problem = inline ? inline(args) : await this.#inGroup(tenant, tool, schema, canonicalArgs).finally(release);
    if (problem) throw new Refusal("SCHEMA_REJECTED", problem);
  }

  async close(): Promise<void> {
    await this.#threads.terminate(true);
  }

  async #load(tenant: string, tool: string): Promise<Schema> {
    const found = await findTool(this.#store.share([tenant, "tools"]), tenant, tool);
    if (!found)
      throw new Refusal("SCHEMA_REJECTED", `The tool "${tool}" is not registered. Call tools.register first.`);
    return prepare(found.definition.inputSchema);
  }

  /**
   * Sends waiting checks of one tool to a thread together, since the trip costs more than most checks. If a slow one
   * uses up the time, the rest are sent again singly.
   */
  async #inGroup(tenant: string, tool: string, schema: Schema, canonicalArgs: string): Promise<string | undefined> {
    if (canonicalArgs.length <= GROUPED_LENGTH) {
      const all = schema.next?.all ?? [];
      const place = all.push(canonicalArgs) - 1;
      const close = (): string[] => {
        if (schema.next?.all === all) schema.next = undefined;
        return all;
      };
      schema.next ??= { all, problems: this.#onThread(tenant, tool, schema, close).finally(close) };
      const problems = await schema.next.problems;
      if (place < problems.length) return problems[place];
    }
    return (await this.#onThread(tenant, tool, schema, () => [canonicalArgs]))[0];
  }

  /** @param takeArgs Called when a thread is free, so that checks can join the group until then. */
  #onThread(tenant: string, tool: string, { schemaText }: Schema, takeArgs: () => string[]): Promise<Problems> {
    const check = async (): Promise<Problems> => await this.#threads.exec("check", [schemaText, takeArgs()]);
    return this.#perTool(`${tenant} ${tool}`, () => this.#perTenant(tenant, check));
  }
}

function unusable(problem: string): Refusal {
  return new Refusal("SCHEMA_REJECTED", `The tool's schema cannot be used: ${toLine(problem.slice(0, 600))}`);
}
