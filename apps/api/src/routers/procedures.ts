/** Finds and calls the router's procedures by path, for the HTTP routes. */
import { appRouter, groups } from "./app.ts";
import type { Context } from "./trpc.ts";

type ProcedureType = "query" | "mutation";
type Call = (input?: unknown) => Promise<unknown>;

const paths = Object.entries(groups).flatMap(([name, group]) =>
  typeof group === "function" ? name : Object.keys(group).map((member) => `${name}.${member}`),
);

function procedureAt(caller: object, path: string): Call {
  return path.split(".").reduce((parent, name) => Reflect.get(parent, name), caller) as Call;
}

/** tRPC tells a procedure's type only to hooks such as `onError`. A call whose context cannot be made reaches that, and runs nothing. */
function askType(path: string): Promise<[string, ProcedureType]> {
  return new Promise((resolve) => {
    const caller = appRouter.createCaller(() => Promise.reject(), {
      onError: ({ type }) => resolve([path, type as ProcedureType]),
    });
    procedureAt(caller, path)().catch(() => {});
  });
}

export const procedureTypes = new Map(await Promise.all(paths.map(askType)));

export function callProcedure(ctx: Context, path: string, input: unknown, signal?: AbortSignal): Promise<unknown> {
  return procedureAt(appRouter.createCaller(ctx, { signal }), path)(input);
}
