import { defineConfig } from "tsdown";

// The functions that the SDK uses from core are bundled in. From the API package it takes only the router's type.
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
