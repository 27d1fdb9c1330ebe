export { differences } from "./diff.ts";
export { type ArgsCheck, compileSchema } from "./schema/compile.ts";
export { schemaWeight } from "./schema/cost.ts";
export { findFlaws, type Scan, scanInputs } from "./strict.ts";
export { canonicalJson, formatPath, isJsonObject, type Json, type JsonObject, type Path } from "./value.ts";
