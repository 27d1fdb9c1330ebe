/** As much of `pg`'s client as the SDK uses. */
export interface PgClient {
  // biome-ignore lint/suspicious/noExplicitAny: pg's own overloads must be assignable to this
  query(...args: any[]): any;
  release(destroy?: boolean): void;
  on(event: "error", listener: () => void): unknown;
  off(event: "error", listener: () => void): unknown;
}

/** A statement's first words, in lower case and without the comments around them. */
function openingOf(text: string): string {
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
 * The connection as an effect gets it. A transaction of the effect's own, such as Drizzle opens,
 * becomes a savepoint; and once `takeBack` is called, a straggling query cannot run outside ours.
 */
export function lend<Tx extends PgClient>(client: Tx, isolation: string): { tx: Tx; takeBack(): void } {
  let isLent = true;
  let isNested = false;

  /** What to send in place of a statement that would begin or end a transaction. */
  function translate(opening: string): string | undefined {
    if (!isLent) throw new Error("This approval's transaction has ended. Await every query inside write().");
    if (/^(begin|start transaction)\b/.test(opening)) {
      // On one connection, the rollback of either would undo both.
      if (isNested) throw new Error("write() has one connection, so it can have one transaction of its own at a time.");
      if (opening.includes("isolation") && !opening.includes(isolation))
        throw new Error(`This transaction is ${isolation}. Set the tool's isolation option instead.`);
      isNested = true;
      return "savepoint counterfoil_effect";
    }
    if (
      !/^(commit|end|rollback|abort|prepare transaction)\b/.test(opening) ||
      /^rollback( work| transaction)? to\b/.test(opening)
    )
      return undefined;
    if (!isNested || opening.startsWith("prepare"))
      throw new Error("The guard commits. To roll back, throw from write().");
    isNested = false;
    return `${/^(commit|end)/.test(opening) ? "release" : "rollback to"} savepoint counterfoil_effect`;
  }

  function query(statement: string | { text?: string; submit?: unknown }, ...rest: unknown[]): unknown {
    const config = typeof statement === "string" ? { text: statement } : statement;
    try {
      const translated = translate(openingOf(config.text ?? ""));
      // The extended protocol takes one statement at a time, so no COMMIT can follow a semicolon.
      return client.query(
        translated ?? (config.submit ? config : { ...config, text: config.text, queryMode: "extended" }),
        ...rest,
      );
    } catch (error) {
      return Promise.reject(error);
    }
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
