/** The part of `pg`'s client that the SDK uses. */
export interface PgClient {
  // biome-ignore lint/suspicious/noExplicitAny: pg's own overloads must be assignable to this
  query(...args: any[]): any;
  release(destroy?: boolean): void;
  on(event: "error", listener: () => void): unknown;
  off(event: "error", listener: () => void): unknown;
}

/** A statement's first words, in lower case and without the comments around them. */
function leadingWords(text: string): string {
  const words: string[] = [];
  let depth = 0;
  const token = /\/\*|\*\/|--|\w+|\S/g;
  for (let found = token.exec(text); found && words.length < 8; found = token.exec(text)) {
    const [word] = found;
    // In PostgreSQL, block comments nest, and hide a "--" within them.
    if (word === "/*") depth++;
    else if (depth > 0) depth -= word === "*/" ? 1 : 0;
    else if (word === "--") token.lastIndex += text.slice(token.lastIndex).search(/[\r\n]|$/);
    else if (word !== ";") words.push(word.toLowerCase());
  }
  return words.join(" ");
}

/**
 * Wraps the client that `write` is given, to keep its queries inside the guard's transaction. A nested transaction,
 * such as Drizzle opens, becomes a savepoint. After `close`, every query is refused.
 */
export function scopedClient<Tx extends PgClient>(client: Tx, isolation: string): { tx: Tx; close(): void } {
  let isOpen = true;
  let isNested = false;

  /** What to send in place of a statement that would begin or end a transaction. */
  function translate(start: string): string | undefined {
    if (!isOpen) throw new Error("This approval's transaction has ended. Await every query inside write().");
    if (/^(begin|start transaction)\b/.test(start)) {
      // Two concurrent savepoints would share one connection, so rolling back either could undo both.
      if (isNested) throw new Error("write() has one connection, so it can have one transaction of its own at a time.");
      if (start.includes("isolation") && !start.includes(isolation))
        throw new Error(`This transaction is ${isolation}. Set the tool's isolation option instead.`);
      isNested = true;
      return "savepoint counterfoil_effect";
    }
    if (
      !/^(commit|end|rollback|abort|prepare transaction)\b/.test(start) ||
      /^rollback( work| transaction)? to\b/.test(start)
    )
      return undefined;
    if (!isNested || start.startsWith("prepare"))
      throw new Error("The guard commits. To roll back, throw from write().");
    isNested = false;
    return `${/^(commit|end)/.test(start) ? "release" : "rollback to"} savepoint counterfoil_effect`;
  }

  function query(statement: string | { text?: string; submit?: unknown }, ...rest: unknown[]): unknown {
    const config = typeof statement === "string" ? { text: statement } : statement;
    try {
      const translated = translate(leadingWords(config.text ?? ""));
      // The extended protocol takes one statement at a time, so no COMMIT can follow a semicolon.
      return client.query(
        translated ?? (config.submit ? config : { ...config, text: config.text, queryMode: "extended" }),
        ...rest,
      );
    } catch (error) {
      return Promise.reject(error);
    }
  }

  const overrides: Record<string | symbol, unknown> = { query, release() {} };
  return {
    tx: new Proxy(client, {
      get: (target, name) => (Object.hasOwn(overrides, name) ? overrides[name] : Reflect.get(target, name)),
    }),
    close() {
      isOpen = false;
    },
  };
}
