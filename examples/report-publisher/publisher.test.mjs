import { startTestGate } from "@counterfoil/sdk/testing";
import { afterAll, expect, test } from "vitest";
import { startDestination } from "./destination.mjs";
import { definePublish } from "./publisher.mjs";

const [server, destination] = await Promise.all([startTestGate(), startDestination()]);
afterAll(() => Promise.all([server.stop(), destination.stop()]));
const publish = definePublish(server.gate, destination.url);
const approved = { onPending: server.approve };

test("a report is published once at most, and a time-out waits for a person", async () => {
  const rejected = await publish(
    { reportId: "R-0", body: "Q0" },
    { onPending: (request) => server.reject(request, "Not yet") },
  );
  expect(rejected).toMatchObject({ status: "rejected", comment: "Not yet" });
  expect(await publish({ reportId: "R-1", body: "Q1" }, approved)).toMatchObject({
    status: "ran",
    value: "/reports/R-1",
  });
  await expect(publish({ reportId: "R-2", body: "" }, approved)).rejects.toThrow("refused");

  const slow = () => publish({ reportId: "R-3", body: "Q3" }, { ...approved, idempotencyKey: "R-3" });
  await expect(slow()).rejects.toMatchObject({ name: "TimeoutError" });
  expect((await slow()).status).toBe("used");

  const { items } = await server.query("receipts.list");
  expect(items.map(({ outcome }) => outcome)).toEqual(["unknown", "failed", "succeeded"]);
  expect([...destination.published.keys()]).toEqual([items[2].id, items[0].id]);
});
