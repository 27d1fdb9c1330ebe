import { defineConfig } from "tsdown";

// Core's few functions are bundled in. Of the API, only the router's type is.
export default defineConfig({
  entry: {
    index: "src/index.ts",
    testing: "src/testing/index.ts",
    "ai-sdk": "src/adapters/ai-sdk.ts",
    langchain: "src/adapters/langchain.ts",
    "openai-agents": "src/adapters/openai-agents.ts",
  },
  dts: { eager: true },
  deps: { onlyBundle: ["canonicalize"] },
});
