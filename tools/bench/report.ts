/** The action that the demo and the benchmark put through the gate. */
export const reportTool = {
  tool: "report.publish.v1",
  description: "Publishes one revision of a report.",
  inputSchema: {
    type: "object",
    required: ["reportId", "revision", "visibility", "body"],
    properties: {
      reportId: { type: "string" },
      revision: { type: "integer", minimum: 1 },
      visibility: { enum: ["private", "public"] },
      body: { type: "string" },
    },
  },
};

export const report = { reportId: "R-17", revision: 1, visibility: "private", body: "Approved draft" };
