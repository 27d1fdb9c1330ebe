import { checkPaused, createGate } from "@counterfoil/sdk";
import { describe, expect, test } from "vitest";
import { startServer } from "../support/server.ts";
import { newTenant } from "../support/tenant.ts";
import { agentProcess, frameworks } from "./frameworks.ts";

const server = await startServer();
const t = await newTenant(server);
await t.setRules({ tools: ["free"], effect: "allow" }, { tools: ["brief"], effect: "ask", receiptTtlSeconds: 2 });

const call = (args, id = crypto.randomUUID(), tool = "deploy") => ({ id, tool, input: JSON.stringify(args) });
const job = (...steps) => ({ steps, prompt: crypto.randomUUID() });
const pausing = (...steps) => ({ ...job(...steps), options: { pause: true } });
const read = ({ id }) => t.service("requests.get", { id });
const targets = ({ effects }) => effects.map(({ args }) => args.to);
const until = (value) => expect.poll(value, { interval: 10 });

/** The run's requests by their target, once there are that many. */
async function requests(run, count) {
  await until(() => run.pending.length).toBe(count);
  return Object.fromEntries((await Promise.all(run.pending.map(read))).map((request) => [request.args.to, request]));
}

for (const framework of frameworks) {
  describe(framework.title, () => {
    const connection = { url: server.url, key: t.service.key };
    const [first, second] = [agentProcess(framework, connection), agentProcess(framework, connection)];

    test("runs the arguments that the approver saw, defaults included, and only once approved", async () => {
      const run = first({ ...job([call({ to: " prod " })]), options: { actor: "Ann@example.com" } });
      const { prod } = await requests(run, 1);
      expect(prod).toMatchObject({ actor: "ann@example.com", args: { to: "prod", force: true } });
      expect(run.effects).toEqual([]);
      await t.decide(prod);
      expect((await run).answers).toEqual([{ text: "deployed prod", isError: false }]);
      expect(run.effects).toEqual([{ tool: "deploy", args: prod.args }]);
      expect((await read(prod)).receipt.outcome).toBe("succeeded");
    });

    test("parallel calls are decided in any order, and a rejection is an answer with its reason", async () => {
      const run = first(job([call({ to: "a" }), call({ to: "b" }), call({ to: "c" })]));
      const { a, b, c } = await requests(run, 3);
      await t.decide(c);
      await until(() => targets(run)).toEqual(["c"]);
      await t.decide(b, "reject", { comment: "use staging" });
      await t.decide(a);
      expect((await run).answers).toEqual([
        { text: "deployed a", isError: false },
        { text: expect.stringMatching(/rejected.*final.*use staging/), isError: false },
        { text: "deployed c", isError: false },
      ]);
      expect(targets(run)).toEqual(["c", "a"]);
    });

    test("pauses, resumes in another process, and runs nothing when that step is replayed", async () => {
      const work = pausing([call({ to: "a" }), call({ to: "b" })]);
      const paused = await first(work);
      const { a, b } = await requests(paused, 2);
      await t.decide(b, "reject", { comment: "use staging" });
      await t.decide(a);
      expect(paused).toMatchObject({ effects: [], answers: [] });

      const resumed = await second({ ...work, saved: paused.saved });
      expect(resumed).toMatchObject({ saved: undefined, pending: [], effects: [{ args: a.args }] });
      expect(resumed.answers).toEqual([
        { text: "deployed a", isError: false },
        { text: expect.stringContaining("use staging"), isError: false },
      ]);

      const replayed = await first({ ...work, saved: paused.saved });
      expect(replayed).toMatchObject({ effects: [], pending: [] });
      expect(replayed.answers[0].text).toContain("already ran, and succeeded");
    });

    test("no call of a paused step runs while another waits, or while an approval among them has lapsed", async () => {
      const work = pausing([call({ to: "a" }, undefined, "brief"), call({ to: "b" })]);
      work.names = ["brief", "deploy"];
      const paused = await first(work);
      const { a, b } = await requests(paused, 2);
      const resume = () => second({ ...work, saved: paused.saved, options: { pause: true, waitMs: 0 } });
      const check = () => checkPaused([a.id, b.id], { gate: createGate(connection) });
      await t.decide(a);
      expect(await check()).toMatchObject({ ready: false, waiting: [{ requestId: b.id }] });
      expect((await resume()).effects).toEqual([]);

      await until(async () => (await read(a)).receipt.state).toBe("expired");
      await t.decide(b);
      const { effects, pending } = await resume();
      expect({ effects, pending }).toMatchObject({ effects: [], pending: [{ state: "pending", tool: a.tool }] });
      expect((await check()).waiting).toMatchObject([{ requestId: pending[0].id }]);
      await t.decide(pending[0]);
      expect(await check()).toEqual({ ready: true, waiting: [] });
      expect(targets(await resume()).sort()).toEqual(["a", "b"]);
    });

    test.each([job, pausing])(
      "an error is the call's own, and one of set-up reaches the developer too (%#)",
      async (make) => {
        const work = make([call({ to: "x".repeat(2 ** 20) }), call({ to: "a" }, undefined, "free")]);
        const run = await first({ ...work, names: ["deploy", "free"] });
        expect(run).toMatchObject({ faults: [], answers: [{ isError: true }, { text: "deployed a" }] });
        const refused = await first({ ...make([call({ to: "a" })]), connection: { ...connection, key: "wrong" } });
        expect(refused).toMatchObject({ faults: ["UNAUTHENTICATED"], answers: [{ isError: true }] });
      },
    );

    test("the tool learns its receipt, the approver gets the call's reason, and the model the approver's comment", async () => {
      const run = first({ ...job([call({ to: "a", on: "2027-03-01T10:00:00+01:00" })]), isDated: true });
      const { a } = await requests(run, 1);
      expect(a).toMatchObject({ reason: "deploy to a", args: { on: "2027-03-01T09:00:00.000Z" } });
      const { receipt } = await t.decide(a, "approve", { comment: "Watch the logs" });
      expect((await run).answers[0].text).toBe("deployed a\n\nAn approver commented: Watch the logs");
      expect(run.effects).toMatchObject([{ args: { on: new Date(a.args.on) } }]);
      expect((await run).approvals).toMatchObject([
        { receiptId: receipt.id, approvals: [{ comment: "Watch the logs" }] },
      ]);
    });

    test("a Date survives a pause", async () => {
      const work = { ...pausing([call({ to: "a", on: "2027-03-01T10:00:00+01:00" })]), isDated: true };
      const paused = await first(work);
      await t.decide((await requests(paused, 1)).a);
      const { effects } = await second({ ...work, saved: paused.saved });
      expect(effects).toMatchObject([{ args: { on: new Date("2027-03-01T09:00:00Z") } }]);
    });

    test("a paused call does not run if another of its step cannot be checked", async () => {
      const work = pausing([call({ to: "a" }), call({ to: "b" })]);
      const paused = await first(work);
      await t.decide((await requests(paused, 2)).b);
      expect((await second({ ...work, saved: paused.saved, failures: { a: 100 } })).effects).toEqual([]);
    });

    test("a passing error does not turn a pause into a wait", async () => {
      const run = await first({ ...pausing([call({ to: "a" })]), failures: { a: 1 } });
      expect(run).toMatchObject({ answers: [{ isError: true }], faults: ["BROKEN"] });
    });

    test("when authorize says no after the approval, that is recorded and the approval ends", async () => {
      const work = pausing([call({ to: "a" })]);
      const paused = await first(work);
      const { a } = await requests(paused, 1);
      await t.decide(a);
      await second({ ...pausing([call({ to: "a" })]), isForbidden: true });
      expect((await read(a)).receipt.state).toBe("unused");
      const resumed = await second({ ...work, saved: paused.saved, isForbidden: true });
      expect(resumed).toMatchObject({ effects: [], answers: [{ text: expect.stringContaining("may not") }] });
      const { items } = await t.approver("events.timeline", { id: a.id });
      expect(items.slice(0, 2).map(({ type }) => type)).toEqual(["receipt.revoked", "consume.declined"]);
    });

    test("the framework's own resume approves nothing", async () => {
      const work = pausing([call({ to: "a" })]);
      const { saved, pending } = await first(work);
      const early = second({ ...work, saved });
      const { a } = await requests(early, 1);
      expect(a).toMatchObject({ id: pending[0].id, state: "pending" });
      await t.decide(a, "reject");
      expect((await early).effects).toEqual([]);
    });

    test("a call that policy allows does not pause", async () => {
      const run = await first({ ...pausing([call({ to: "a" }, undefined, "free")]), names: ["free"] });
      expect(run).toMatchObject({ saved: undefined, pending: [], answers: [{ text: "deployed a" }] });
    });

    test("a call id that comes again, in this conversation or another, is a call of its own", async () => {
      const same = call({ to: "a" }, "call_0", "free");
      const other = call({ to: "b" }, "call_0", "free");
      const run = (prompt, steps, options = {}) => first({ steps, prompt, options, names: ["free"] });
      const prompt = framework.title;
      expect(targets(await run(prompt, [[same]]))).toEqual(["a"]);
      expect(targets(await run(prompt, [[other]]))).toEqual(["b"]);
      expect(targets(await run(`${prompt}, once more`, [[same]]))).toEqual(["a"]);
      expect(targets(await run(prompt, [[same]], { conversation: prompt }))).toEqual(["a"]);
      // Within one run, OpenAI Agents refuses it and ToolNode skips it before any tool is asked.
      if (["ai-sdk", "langchain"].includes(framework.name))
        expect(targets(await run(`${prompt}, thrice`, [[same], [other], [same]]))).toEqual(["a", "b", "a"]);
    });

    test.each([job, pausing])("a key that parsing would drop is refused by name (%#)", async (make) => {
      const run = await first(make([call({ to: "a", dryRun: true })]));
      expect(run).toMatchObject({
        effects: [],
        pending: [],
        answers: [{ text: expect.stringContaining("args.dryRun") }],
      });
    });

    test("a tool's error reaches the model, and is not recorded as a success", async () => {
      const run = first(job([call({ to: "broken" })]));
      const { broken } = await requests(run, 1);
      await t.decide(broken);
      expect((await run).answers).toMatchObject([{ isError: true }]);
      expect((await read(broken)).receipt.outcome).toBe("unknown");
    });

    test("nothing runs after an abort, or when the gate refuses the key", async () => {
      const run = first(job([call({ to: "a" })]));
      const { a } = await requests(run, 1);
      run.abort();
      await run;
      await t.decide(a);
      const refused = await first({ ...job([call({ to: "a" })]), connection: { ...connection, key: "wrong" } });
      expect(refused.error ?? refused.answers[0].text).toMatch(/key/i);
      expect([...run.effects, ...refused.effects]).toEqual([]);
      expect((await read(a)).receipt.state).toBe("unused");
    });
  });
}
