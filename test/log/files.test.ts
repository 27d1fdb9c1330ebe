import { verify } from "@counterfoil/core/audit";
import { describe, expect, test } from "vitest";
import { logOf } from "../support/log.ts";
import { sealedHistory } from "../support/sealed-history.ts";
import { startServer } from "../support/server.ts";

const server = await startServer();
const history = () => sealedHistory(server);

describe("a file", async () => {
  const { t, log, note, used } = await history();
  const auditor = await t.newUser("auditor", "auditor");
  const [whole, { file: proof }] = [
    await log.text(),
    await auditor("log.proof", { id: used.id, since: Number(note.split("\n")[1]) }),
  ];

  test("with one request's proof verifies alone, and continues an earlier checkpoint", async () => {
    const { proved, signatures } = await verify([proof], log.key, note);
    expect([signatures, ...proved.map(({ entry }) => entry.type)]).toEqual([
      1,
      "passkey.added",
      "request.proposed",
      "request.approved",
      "receipt.issued",
      "receipt.consumed",
      "outcome.succeeded",
    ]);
    expect(proof).not.toContain("large");
  });

  test.each([
    ["log", whole],
    ["proof", proof],
  ])("of a %s fails if a line that matters is edited, dropped or repeated", async (kind, text) => {
    const lines = text.trimEnd().split("\n");
    const edit = (line) =>
      line.replace(/(?<="at":"|"args":"\{|"text":"|[[,]"(?=[0-9a-f]{64})|\\n(?=\d+\\n))./, (found) =>
        found === "1" ? "2" : "1",
      );
    const variants = lines.flatMap((line, at) =>
      [lines.with(at, edit(line)), lines.toSpliced(at, 1), lines.toSpliced(at, 0, line)].map((changed) => [
        line,
        changed.join("\n"),
      ]),
    );
    const passed = [];
    for (const [line, changed] of variants) {
      const isSpare =
        changed === lines.join("\n") ||
        (kind === "proof" && line.startsWith('["consistent') && changed.length > text.length);
      if (!isSpare && (await verify([changed], log.key, note).catch(() => false))) passed.push(line);
    }
    expect(passed).toEqual([]);
  });

  test("verifies as Windows would save it, in pieces of any length, and under no other key", async () => {
    const pieces = `\ufeff${whole.replaceAll("\n", "\r\n")}\r\n`.match(/.{1,7}/gsu);
    expect((await verify(pieces, log.key)).consumes).toBe(1);
    await expect(verify([whole], { ...logOf(server.db, "other").key, name: log.key.name })).rejects.toThrow(
      "not signed by this key",
    );
  });
});
