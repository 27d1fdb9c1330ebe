/** This is a separate module so that Ajv is loaded only by programs that use a plain JSON Schema. */
export { compileSchema } from "@counterfoil/core/json";
