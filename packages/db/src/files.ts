/** The build keeps these two folders one level above the bundle, as they are above this file. */
import { fileURLToPath } from "node:url";

export const migrationsFolder = fileURLToPath(new URL("../migrations", import.meta.url));
export const sourceFolder = fileURLToPath(new URL("../src", import.meta.url));
