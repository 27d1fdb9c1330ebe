import type { NextConfig } from "next";

export default {
  // Plain files, which the API's process serves. No Next server runs beside the gate.
  output: "export",
  // The type checker has its own task, so `npm start` need not wait for it.
  typescript: { ignoreBuildErrors: true },
} satisfies NextConfig;
