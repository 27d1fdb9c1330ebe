import { onTestFinished } from "vitest";
import { newPage } from "./browser.ts";

/** Opens a console page as `user`, with shorthands for its buttons and its dialog. */
export async function openAs(server, user, path, options = {}) {
  const page = await newPage(server.url, { user, ...options });
  await page.goto(path);
  const dialog = page.getByRole("dialog");
  return {
    page,
    dialog,
    main: page.getByRole("main"),
    results: page.getByRole("region", { name: "Results" }),
    button: (name) => page.getByRole("button", { name, exact: typeof name === "string" }),
    press: (name) => dialog.getByRole("button", { name, exact: typeof name === "string" }).click(),
  };
}

/** Holds back a procedure's calls until the function that it returns is called. With `"abort"`, they then fail unsent. */
export async function holdCalls(page, procedure) {
  const { promise, resolve } = Promise.withResolvers();
  await page.route(`**/trpc/${procedure}*`, async (route) => route[await promise]().catch(() => {}));
  onTestFinished(() => resolve("abort"));
  return (how = "continue") => resolve(how);
}

/** Lets a procedure's calls reach the server, and drops their replies. */
export function loseReplies(page, procedure) {
  return page.route(`**/trpc/${procedure}`, (route) => route.fetch().then(() => route.abort()));
}
