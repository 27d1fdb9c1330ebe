/** As much of `pg`'s client as the SDK uses. */
export interface PgClient {
  // biome-ignore lint/suspicious/noExplicitAny: pg's own overloads must be assignable to this
  query(...args: any[]): any;
  release(destroy?: boolean): void;
  on(event: "error", listener: () => void): unknown;
  off(event: "error", listener: () => void): unknown;
}

const BEGIN = /^\s*(begin|start\s+transaction)\b[^;]*;?\s*$/i;
const END = /^\s*(commit|end|rollback|abort)(\s+(work|transaction))?\s*;?\s*$/i;

/**
 * The connection as an effect gets it. A transaction of the effect's own, such as Drizzle opens,
 * becomes a savepoint; and once `takeBack` is called, a straggling query cannot run outside ours.
 */
export function lend<Tx extends PgClient>(client: Tx): { tx: Tx; takeBack(): void } {
  let isLent = true;
  let depth = 0;

  function query(statement: string | { text?: string }, ...rest: unknown[]): unknown {
    if (!isLent)
      return Promise.reject(new Error("This approval's transaction has ended. Await every query inside write()."));
    const text = typeof statement === "string" ? statement : (statement.text ?? "");
    if (BEGIN.test(text)) return client.query(`savepoint counterfoil_${++depth}`, ...rest);
    const ending = END.exec(text)?.[1];
    if (!ending) return client.query(statement, ...rest);
    if (depth === 0) return Promise.reject(new Error("The guard commits. To roll back, throw from write()."));
    return client.query(
      `${/commit|end/i.test(ending) ? "release" : "rollback to"} savepoint counterfoil_${depth--}`,
      ...rest,
    );
  }

  const own: Record<string | symbol, unknown> = { query, release() {} };
  return {
    tx: new Proxy(client, {
      get: (target, name) => (Object.hasOwn(own, name) ? own[name] : Reflect.get(target, name)),
    }),
    takeBack() {
      isLent = false;
    },
  };
}
