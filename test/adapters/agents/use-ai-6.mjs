// Makes "ai" mean version 6, for the adapter as well as for the program.
import { registerHooks } from "node:module";

registerHooks({
  resolve: (specifier, context, next) =>
    /^ai($|\/)/.test(specifier)
      ? next(specifier.replace("ai", "ai-6"), { ...context, parentURL: import.meta.url })
      : next(specifier, context),
});
