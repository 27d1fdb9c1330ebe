import {
  getCurrentAuthContextAsyncLocalStorage,
  getCurrentDBAdapterAsyncLocalStorage,
  getRequestStateAsyncLocalStorage,
} from "@better-auth/core/context";

const stores = await Promise.all([
  getCurrentAuthContextAsyncLocalStorage(),
  getCurrentDBAdapterAsyncLocalStorage(),
  getRequestStateAsyncLocalStorage(),
]);
let inProgress = 0;

/**
 * Wraps a call to better-auth. Before Node 24, its AsyncLocalStorage slows every promise in the process
 * from its first use on. So that is switched off whenever no call is in progress; the next switches it on.
 */
export function tracked<Input, Result>(call: (input: Input) => Promise<Result>): (input: Input) => Promise<Result> {
  return async (input) => {
    inProgress++;
    try {
      return await call(input);
    } finally {
      if (--inProgress === 0) for (const store of stores) store.disable();
    }
  };
}
