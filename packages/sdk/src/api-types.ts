import type { AppRouter } from "@counterfoil/api/routers";
import type { inferRouterInputs, inferRouterOutputs } from "@trpc/server";

type Expanded<Type> = Type extends object ? { [Key in keyof Type]: Expanded<Type[Key]> } : Type;

/** Arguments and schemas may be of any object type: whether they are JSON is checked at run time. */
type Input<Fields> = {
  [Key in keyof Fields]: Key extends "args" | "inputSchema" | "display" | "annotations" ? object : Fields[Key];
};

type Inputs = inferRouterInputs<AppRouter>;
type Outputs = inferRouterOutputs<AppRouter>;

type Procedures<
  Group extends "tools" | "requests" | "receipts" | "keys",
  Name extends keyof Inputs[Group] & keyof Outputs[Group],
> = {
  [Each in Name]: { input: Input<Inputs[Group][Each]>; output: Outputs[Group][Each] };
};

declare function expand<Type>(): Expanded<Type>;

// The compiler writes out an inferred type in full, so the published declarations match the router without importing
// from the server. This file is only used for its types, and never runs.
const procedures = expand<{
  tools: Procedures<"tools", "register" | "versions">;
  keys: Procedures<"keys", "self">;
  requests: Procedures<"requests", "propose" | "get" | "wait" | "waitAny" | "cancel">;
  receipts: Procedures<"receipts", "consume" | "decline" | "report" | "ticket" | "closeTicket" | "revoke">;
}>();

type Api = typeof procedures;

type Call<Procedure extends { input: unknown; output: unknown }> = (
  input: Procedure["input"],
  options?: { signal?: AbortSignal },
) => Promise<Procedure["output"]>;

/** The procedures that an API key may call. */
export type Client = {
  [Group in keyof Api]: {
    [Name in keyof Api[Group]]: Api[Group][Name] extends infer Procedure extends { input: unknown; output: unknown }
      ? Record<Name extends "get" | "wait" | "waitAny" | "versions" | "self" ? "query" : "mutate", Call<Procedure>>
      : never;
  };
};

export interface Connection {
  client: Client;
  url: string;
}
