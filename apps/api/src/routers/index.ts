export type { AppRouter } from "./app.ts";
