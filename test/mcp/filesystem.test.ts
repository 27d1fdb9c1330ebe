import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { startTestGate, type TestGate } from "@counterfoil/sdk/testing";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { connect, factsOf, filesystem, folder, type Host, idIn, REVISIONS, textOf, waitingCall } from "./support.ts";

const dir = folder();
let gate: TestGate;
beforeAll(async () => {
  gate = await startTestGate();
});
afterAll(async () => {
  await gate.stop();
  dir.remove();
});

/** The guide's configuration, with this machine's paths. */
const guide = readFileSync(new URL("../../docs/mcp.md", import.meta.url), "utf8");
const { args } = JSON.parse(/```json\n(.*?)```/s.exec(guide)[1]).mcpServers.files;
const configured = (...flags) =>
  args.slice(1).flatMap(
    (word) =>
      ({
        "--": [...flags, "--"],
        npx: [process.execPath],
        "-y": [],
        "@modelcontextprotocol/server-filesystem": [filesystem],
        "/home/ann/notes": [dir.path],
      })[word] ?? [word],
  );
const write = (content = "Hello", where = dir.path) => ({ path: join(where, `${crypto.randomUUID()}.txt`), content });
const requestOf = (id) => gate.query("requests.get", { id });

describe.each(REVISIONS)("a %s client", (revision) => {
  let host: Host;
  let hasty: Host;
  beforeAll(async () => {
    [host, hasty] = await Promise.all([
      connect(revision, gate, configured()),
      connect(revision, gate, configured("--wait", "0")),
    ]);
    await Promise.all([host.client.listTools(), hasty.client.listTools()]);
    return () => Promise.all([host.client.close(), hasty.client.close()]);
  });
  const ask = async (input, name = "write_file") => factsOf(await hasty.call(name, input));
  const resume = (requestId) => hasty.call("counterfoil_resume_files", { requestId });

  test("an approved write lands once, and the same call then needs a new approval", async () => {
    const input = write();
    const { result, id } = await waitingCall(host, "write_file", input);
    expect(existsSync(input.path)).toBe(false);
    await gate.approve(id);
    expect((await result).structuredContent.content).toMatch(/Successfully wrote/);
    expect(readFileSync(input.path, "utf8")).toBe("Hello");
    expect(await requestOf(id)).toMatchObject({ receiptTtlSeconds: 3600, receipt: { outcome: "succeeded" } });

    rmSync(input.path);
    expect(factsOf(await resume(id)).status).toBe("used");
    const again = await ask(input);
    expect(again.status).toBe("pending");
    expect(again.requestId).not.toBe(id);
    expect(existsSync(input.path)).toBe(false);
    expect(host.errors).toEqual([]);
  });

  test("a rejection is a final answer with its reason", async () => {
    const input = write();
    const { result, id } = await waitingCall(host, "write_file", input);
    await gate.reject(id, "Wrong folder");
    expect(textOf(await result)).toMatch(/^Rejected by approver@example.com.*final.*Reason: Wrong folder$/s);
    expect(factsOf(await resume(id)).status).toBe("rejected");
    expect(existsSync(input.path)).toBe(false);
  });

  test("a call that is repeated to learn its decision hears a rejection", async () => {
    const input = write();
    const { requestId } = await ask(input);
    await gate.reject(requestId, "Too late");
    expect(await ask(input)).toMatchObject({ status: "rejected", requestId });
    expect((await ask(input)).status).toBe("pending");
  });

  test("a repeated call joins its request and then its receipt, and a changed one does neither", async () => {
    const input = write();
    const pending = await hasty.call("write_file", input);
    const { requestId, url } = factsOf(pending);
    expect(textOf(pending)).toContain(url);
    expect(textOf(pending)).toContain(`counterfoil_resume_files with {"requestId":"${requestId}"}`);
    expect((await ask(input)).requestId).toBe(requestId);
    await gate.approve(requestId);
    expect((await ask({ ...input, content: "Other" })).status).toBe("pending");
    expect(existsSync(input.path)).toBe(false);
    await hasty.call("write_file", input);
    expect(readFileSync(input.path, "utf8")).toBe("Hello");
  });

  test("an approval after the host's time-out runs nothing, until another gateway resumes it", async () => {
    const input = write();
    const timeOut = new AbortController();
    const { result, id } = await waitingCall(host, "write_file", input, { signal: timeOut.signal });
    timeOut.abort();
    await expect(result).rejects.toThrow();
    await host.client.listTools();
    await gate.approve(id);
    // A whole later call, which a waiter that was still there would have overtaken.
    const later = await waitingCall(host, "write_file", write());
    await gate.approve(later.id);
    await later.result;
    expect(existsSync(input.path)).toBe(false);

    expect((await resume(id)).isError).toBeFalsy();
    expect(readFileSync(input.path, "utf8")).toBe("Hello");
  });

  test("two identical calls at once share one approval, and one runs", async () => {
    const input = write();
    const calls = await Promise.all([1, 2].map(() => waitingCall(host, "write_file", input)));
    expect(calls[0].id).toBe(calls[1].id);
    await gate.approve(calls[0].id);
    const results = await Promise.all(calls.map(({ result }) => result));
    expect(results.map((result) => factsOf(result)?.status ?? "ran").sort()).toEqual(["ran", "used"]);
  });

  test("a read-only tool asks too, until an admin lets it through", async () => {
    const { items } = await gate.query("tools.list", { search: "files.list_directory_with_sizes" });
    const [{ id: tool, claims }] = items;
    expect(claims.join()).toMatch(/read/i);
    const list = (sortBy) => hasty.call("list_directory_with_sizes", { path: dir.path, sortBy });
    expect(factsOf(await list("name")).status).toBe("pending");
    await gate.mutate("tools.letThrough", { tool, allowed: true });
    onTestFinished(() => gate.mutate("tools.letThrough", { tool, allowed: false }));
    expect(textOf(await list("size"))).toMatch(/Total/);
  });

  test("an argument that the schema lacks is refused, and an unknown tool or request too", async () => {
    expect(textOf(await hasty.call("write_file", { ...write(), owner: "root" }))).toMatch(/did not run.*owner/);
    expect(textOf(await hasty.call("format_disk", {}))).toMatch(/no tool named "format_disk"/);
    expect(factsOf(await resume("nonsense")).status).toBe("refused");
  });

  test("the link is offered by elicitation, which approves nothing, and the server gets the host's roots", async () => {
    const root = folder();
    const links = [];
    const handlers = {
      "roots/list": () => ({ roots: [{ uri: pathToFileURL(root.path).href }] }),
      "elicitation/create": ({ params }) => links.push(params.url) && { action: "accept" },
    };
    const capabilities = { elicitation: { url: {} }, roots: {} };
    const able = await connect(revision, gate, configured(), { capabilities, handlers });
    onTestFinished(() => able.client.close().then(root.remove));
    await able.client.listTools();
    const input = write("Hello", root.path);
    const { result, id } = await waitingCall(able, "write_file", input);
    await expect.poll(() => links.map(idIn)).toEqual([id]);
    expect((await requestOf(id)).state).toBe("pending");
    await gate.approve(id);
    await result;
    expect(readFileSync(input.path, "utf8")).toBe("Hello");
  });
});
