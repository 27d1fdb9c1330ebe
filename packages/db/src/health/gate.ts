import type { QueryConfig } from "pg";
import type { Database } from "../database.ts";

/** Whether a server has checked the database's history since PostgreSQL last started. */
export function isGateOpen(db: Database): Promise<boolean> {
  return db.$client.query({ text: "select where counterfoil.is_checked()", query_timeout: 2000 } as QueryConfig).then(
    ({ rowCount }) => rowCount === 1,
    () => false,
  );
}
