/** A module of its own, so that Ajv is loaded only by programs that give a plain JSON Schema. */
export { compileSchema } from "@counterfoil/core/json";
