import { expect, test } from "vitest";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";

const server = await startServer({ webhookNetworks: ["127.0.0.1"] });
const t = await newTenant(server);
const admin = await t.newUser("admin", "admin");
const { email } = await t.newUser("ann", "approver", "auditor");
const { id } = await admin("destinations.create", {
  kind: "webhook",
  name: "worker",
  url: "http://127.0.0.1:9/unused",
  events: ["outcome.unknown"],
});

test.each([
  ["people.update", { email }, "roles", ["auditor", "approver"], [["auditor"], ["approver"]]],
  ["people.update", { email }, "groups", [], [["finance"], ["ops"]]],
  ["destinations.update", { id }, "name", "worker", ["billing", "mailer"]],
  ["destinations.update", { id }, "events", ["outcome.unknown"], [["outcome.failed"], ["outcome.disputed"]]],
  ["erasure.setRetention", {}, "days", null, [30, 365]],
])(
  "%s %j: of two edits of the same %s, one wins and the other is told what won",
  async (path, which, field, seen, edits) => {
    const before = await t.events(null);
    const replies = await Promise.all(
      edits.map((value) => admin(path, { ...which, [field]: value, expected: { [field]: seen } })),
    );
    const won = replies.findIndex(({ refused }) => !refused);
    expect(replies[won][field]).toEqual(edits[won]);
    expect(replies[1 - won]).toMatchObject({ refused: "CONFLICT", message: expect.stringContaining(`${edits[won]}`) });
    expect(await t.events(null)).toHaveLength(before.length + 1);
  },
);

test("saving a destination as it is records no change", async () => {
  const before = await t.events(null);
  const [stored] = await admin("destinations.list");
  for (const change of [{}, { name: stored.name, events: stored.events }])
    expect(await admin("destinations.update", { id, ...change })).toEqual(stored);
  expect(await t.events(null)).toEqual(before);
});
