/** Fills a tenant's history by SQL, with the rows and events that the gate itself would have written. */
import pg from "pg";

const CHUNK = 20_000;
const SPAN_MS = 90 * 24 * 3600 * 1000;
const TERMS = `'{"groups": null, "quorum": 1, "actorApproval": "never", "passkey": false}'::jsonb`;

/** A UUIDv7 for this time, in hex. */
const idAt = (time: string): string =>
  `lpad(to_hex((extract(epoch from ${time}) * 1000)::bigint), 12, '0') || '7' || substr(replace(gen_random_uuid()::text, '-', ''), 14)`;
const sha256 = (text: string): string => `encode(sha256(convert_to(${text}, 'UTF8')), 'hex')`;

// Receipt n is for order n. Beside every 20th stands a rejected request, and every 50th is replayed.
const PLAN = `
  create temporary table plan on commit drop as
  with facts as materialized (
    select n, is_approved, $1::text as tenant,
      to_timestamp(($4::bigint + floor((n - 1 + (not is_approved)::int / 2.0) * $5::float8)) / 1000.0)::timestamptz(3) as at,
      case when n % 20000 = 7 then 'account.close' when n % 200 = 3 then 'order.cancel' else 'order.refund' end as tool,
      case when n % 20000 = 11 then 'night-bot' when n % 200 = 5 then 'billing-bot' else 'support-bot' end as actor,
      format('{"amount":%s,"currency":"%s","order":"order-%s"}', n % 250 + 1, case when n % 10 = 0 then 'USD' else 'EUR' end, n) as args
    from generate_series($2::int, $3::int) n, (values (true), (false)) as verdict (is_approved)
    where is_approved or n % 20 = 0
  )
  select *, at + $6::interval as decided_at, at + 2 * $6::interval as used_at, at + 3 * $6::interval as done_at,
    'req_' || ${idAt("at")} as id, 'dec_' || ${idAt("at + $6::interval")} as decision_id,
    case when is_approved then 'rcp_' || tenant || '_' || ${idAt("at + $6::interval")} end as receipt_id,
    ${sha256(`format('[1,"%s","%s","%s","%s"]', tenant, actor, tool, ${sha256("args")})`)} as fingerprint,
    case when n % 20000 = 13 then 'failed' else 'succeeded' end as outcome
  from facts order by at`;

const REQUESTS = `
  insert into counterfoil.requests (tenant, id, actor, tool, fingerprint, canonical_args, key_id, policy_version, terms,
    receipt_ttl_seconds, state, created_at, expires_at, closed_at)
  select tenant, id, actor, tool, fingerprint, args, $1, 0, ${TERMS},
    300, case when is_approved then 'approved' else 'rejected' end, at, at + interval '24 hours', decided_at from plan`;

const DECISIONS = `
  insert into counterfoil.decisions (tenant, request_id, id, email, decision, decided_at)
  select tenant, id, decision_id, $1, case when is_approved then 'approve' else 'reject' end, decided_at from plan`;

const RECEIPTS = `
  insert into counterfoil.receipts (tenant, id, request_id, actor, tool, fingerprint, approved_by, state,
    issued_at, expires_at, closed_at, key_id, outcome)
  select tenant, receipt_id, id, actor, tool, fingerprint, array[$2], 'consumed',
    decided_at, decided_at + interval '300 seconds', used_at, $1, outcome from plan where is_approved`;

const EVENTS = `
  insert into counterfoil.events (tenant, at, type, author, request_id, receipt_id, detail)
  select tenant, e.at, e.type, e.author, id, e.receipt_id, e.detail from plan p, lateral (values
    (true, at, 'request.proposed', $1::jsonb, null, jsonb_build_object('actor', actor, 'tool', tool, 'fingerprint', fingerprint,
      'rule', null, 'terms', ${TERMS}, 'version', 0, 'ttlSeconds', 86400)),
    (true, decided_at, case when is_approved then 'request.approved' else 'request.rejected' end, $2::jsonb, null,
      jsonb_build_object('fingerprint', fingerprint, 'id', decision_id)),
    (is_approved, decided_at, 'receipt.issued', $2, receipt_id,
      jsonb_build_object('fingerprint', fingerprint, 'ttlSeconds', 300, 'approvers', jsonb_build_array($2 -> 'email'))),
    (is_approved, used_at, 'receipt.consumed', $1, receipt_id, jsonb_build_object('fingerprint', fingerprint)),
    (is_approved, done_at, 'outcome.' || outcome, $1, receipt_id, '{}'),
    (is_approved and n % 50 = 0, done_at, 'consume.denied', $1, receipt_id,
      jsonb_build_object('code', 'DENY_USED', 'actor', actor, 'tool', tool, 'fingerprint', fingerprint))
  ) as e (happens, at, type, author, receipt_id, detail) where happens`;

const AUTHORS = `
  select (select jsonb_build_object('kind', 'key', 'id', id, 'name', name) from counterfoil.keys where tenant = $1 order by id limit 1) as key,
    (select jsonb_build_object('kind', 'user', 'id', id, 'email', email) from counterfoil.users
      where id in (select user_id from counterfoil.memberships where tenant = $1 and 'approver' = any (roles))
      order by email <> 'approver@example.com', email limit 1) as person`;

const TOOLS = `
  with added as (
    insert into counterfoil.tools (tenant, id, definition, digest)
    select $1, id, $2, ${sha256("$2")} from unnest(array['order.refund', 'order.cancel', 'account.close']) id
    on conflict do nothing returning *
  )
  insert into counterfoil.events (tenant, at, type, author, detail)
  select tenant, $4, 'tool.registered', $3, jsonb_build_object('tool', id, 'digest', digest) from added`;

/**
 * Adds `count` consumed receipts over the past 90 days. The tenant needs a key and an approver, as `startTestGate`'s has.
 * A running server then indexes them for search, in the background.
 */
export async function seed(databaseUrl: string, tenant: string, count: number): Promise<void> {
  const clients = [new pg.Client(databaseUrl), new pg.Client(databaseUrl)] as const;
  try {
    await Promise.all(clients.map((client) => client.connect()));
    const [{ key, person }] = (await clients[0].query(AUTHORS, [tenant])).rows;
    if (!key || !person) throw new Error(`The tenant ${tenant} needs a key and an approver before it can be seeded.`);
    const [startMs, gapMs] = [Date.now() - SPAN_MS, (SPAN_MS - 60_000) / count];
    // Each request is over before the next begins, so that ids and times agree on the order of events.
    const step = `${Math.min(5000, Math.floor(gapMs / 8))} milliseconds`;
    await clients[0].query(TOOLS, [tenant, '{"inputSchema":{}}', key, new Date(startMs)]);

    // Two connections take turns at the log, and prepare their other rows meanwhile.
    let next = 1;
    let logged: Promise<unknown> = Promise.resolve();
    const work = async (client: pg.Client): Promise<void> => {
      await client.query("set jit = off; set work_mem = '64MB'; set temp_buffers = '64MB'");
      while (next <= count) {
        const [first, before] = [next, logged];
        next += CHUNK;
        logged = (async (): Promise<void> => {
          await client.query("begin");
          await client.query(PLAN, [tenant, first, Math.min(count, first + CHUNK - 1), startMs, gapMs, step]);
          await client.query(REQUESTS, [key.id]);
          // The checks of foreign keys keep their first plan, which must not be one for an empty table.
          await client.query("set local enable_seqscan = off");
          await client.query(DECISIONS, [person.email]);
          await client.query(RECEIPTS, [key.id, person.email]);
          await before;
          await client.query(EVENTS, [key, person]);
          await client.query("commit");
        })();
        await logged;
      }
    };
    await Promise.all(clients.map(work));
    await clients[0].query("analyze");
  } finally {
    await Promise.all(clients.map((client) => client.end()));
  }
}
