// The application that crashes.ts runs. It applies one approved edit, and kills itself at step `killAt`.
import { createGate } from "@counterfoil/sdk";
import pg from "pg";

const [url, key, appUrl, requestId, killAt] = process.argv.slice(2);
const pool = new pg.Pool({ connectionString: appUrl });

// Each statement has two steps: just sent, and answered. Step 0 is before the first.
let step = 0;
const reach = () => step++ === Number(killAt) && process.kill(process.pid, "SIGKILL");
pool.on("connect", (client) => {
  reach();
  const query = client.query.bind(client);
  client.query = (...args) => {
    const answered = query(...args);
    reach();
    return answered.finally(reach);
  };
});

const edit = createGate({ url, key }).databaseWrite({
  name: "counter.bump",
  input: { properties: { id: { type: "integer" } } },
  pool,
  async write(tx, { id }) {
    await tx.query("update counters set count = count + 1 where id = $1", [id]);
    await tx.query("insert into bumps values ($1)", [id]);
  },
});
console.log((await edit.resume(requestId)).status, step);
await pool.end();
