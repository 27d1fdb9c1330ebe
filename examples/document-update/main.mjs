import { startTestGate } from "@counterfoil/sdk/testing";
import { setUp } from "./set-up.mjs";

const server = await startTestGate();
const { update, alice, admin, end } = await setUp(server);
const edit = { operation: "update", id: 7, body: "v2", version: 1 };
const as = { actor: alice.email };
const tell = async (story, call) => console.log(`  ${story.padEnd(48)}${(await call).status}`);

console.log("\nA document update, approved and applied in one transaction:\n");
await tell("Alice's agent edits before any approval", update.present(edit, as));
await tell("Bob's agent proposes the same edit", update.propose(edit, { actor: "bob@example.com" }));
await alice.approve(await update.propose(edit, as));
await tell("Alice approves; her agent changes the text", update.present({ ...edit, body: "v3" }, as));
await tell("It makes exactly the approved edit", update.present(edit, as));
await tell("It makes it again", update.present(edit, as));
console.log(`  The document: ${JSON.stringify((await admin.query("select * from docs where id = 7")).rows[0])}`);

await end();
await server.stop();
