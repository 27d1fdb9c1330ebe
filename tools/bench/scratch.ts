import { rmSync } from "node:fs";
import { scratchDir } from "@counterfoil/sdk/testing";

/** A `scratchDir` for `using`. PostgreSQL's user could not enter one from `mkdtempDisposableSync`. */
export function disposableDir(): { path: string } & Disposable {
  const path = scratchDir();
  return { path, [Symbol.dispose]: () => rmSync(path, { recursive: true }) };
}
