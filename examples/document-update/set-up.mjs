import pg from "pg";
import { defineUpdate, policy, schema } from "./documents.mjs";

/** The application's tables and database role, on a test server. */
export async function setUp(server) {
  const admin = new pg.Pool({ connectionString: server.databaseUrl });
  await admin.query(`${schema} create role app login password 'app'; grant all on docs, doc_events to app`);
  await server.run("database", "grant", "app");
  await server.setPolicy(policy);
  const appUrl = Object.assign(new URL(server.databaseUrl), { username: "app", password: "app" }).href;
  const pool = new pg.Pool({ connectionString: appUrl });
  return {
    admin,
    appUrl,
    update: defineUpdate(server.gate, pool),
    alice: await server.addApprover("alice@example.com"),
    bob: await server.addApprover("bob@example.com"),
    end: () => Promise.all([admin.end(), pool.end()]),
  };
}
