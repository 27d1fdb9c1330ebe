/** Compares the live tables with what the events say they should hold. Verify the events first, or this proves nothing. */

import { type Store, transaction } from "../gate/store.ts";
import { TILE_WIDTH } from "./tiles.ts";

const SHOWN = 5;

const events = (condition: string): string => `from counterfoil.events where tenant = $1 and ${condition}`;
const first = (value: string, condition: string): string => `min(${value}) filter (where ${condition})`;

/** A query for the differences between the tables and the log. Both sides select a `name`, and `facts` that must be equal. */
const differing = (stored: string, logged: string): string =>
  `select name, stored.facts as stored, logged.facts as logged from (${stored}) stored full join (${logged}) logged using (name)
   where stored.facts is distinct from logged.facts`;

const PROPOSED = "type = 'request.proposed'";
const ISSUED = "type = 'receipt.issued'";
const DECIDED = "author ->> 'kind' = 'user' and type in ('approval.added', 'request.approved', 'request.rejected')";
const latest = (value: string, condition: string): string =>
  `(array_agg(${value} order by id desc) filter (where ${condition}))[1]`;

const COMPARISONS: Record<string, string> = {
  event: `
    select id::text as name, 'an event' as stored, null as logged from counterfoil.events e
    where tenant = $1 and not exists (
      select from (select unnest(event_ids[1:least(${TILE_WIDTH}, size - index * ${TILE_WIDTH})]) as id
          from counterfoil.tiles join counterfoil.checkpoints using (tenant) where tenant = $1 and level = 0 and index * ${TILE_WIDTH} < size
        union all select unnest(event_ids) from counterfoil.unsealed where tenant = $1) known where known.id = e.id)`,
  request: differing(
    `select id as name, concat_ws(' ', state, actor, tool, fingerprint, to_jsonb(approvers), coalesce(terms, 'null')) as facts from counterfoil.requests where tenant = $1`,
    `select request_id as name, concat_ws(' ',
       coalesce(${first("substr(type, 9)", "type in ('request.approved', 'request.rejected', 'request.cancelled', 'request.expired')")}, 'pending'),
       ${first("concat_ws(' ', detail ->> 'actor', detail ->> 'tool', detail ->> 'fingerprint', detail -> 'approvers')", PROPOSED)},
       ${latest("detail -> 'terms'", "type in ('request.proposed', 'request.reassessed')")}) as facts
     ${events("type like 'request.%'")} group by request_id`,
  ),
  // A change of policy can shorten a request's life, and the log does not say by how much. Nothing lengthens it.
  "the end of request": `
    select id as name, expires_at::text as stored, ends_at::text as logged from counterfoil.requests
    join (select request_id as id, at + make_interval(secs => (detail -> 'ttlSeconds')::int) as ends_at ${events(PROPOSED)}) proposed using (id)
    where tenant = $1 and expires_at > ends_at`,
  receipt: differing(
    `select id as name, concat_ws(' ', state, outcome, request_id, fingerprint, to_jsonb(approved_by), issued_at, expires_at, closed_at) as facts from counterfoil.receipts where tenant = $1`,
    `select receipt_id as name, concat_ws(' ', coalesce(${first("substr(type, 9)", `type like 'receipt.%' and not ${ISSUED}`)}, 'unused'),
       ${latest("substr(type, 9)", "type like 'outcome.%'")},
       ${first("concat_ws(' ', request_id, detail ->> 'fingerprint', coalesce(detail -> 'approvers', '[]'), at, at + make_interval(secs => (detail -> 'ttlSeconds')::int))", ISSUED)},
       ${first("at", `type like 'receipt.%' and not ${ISSUED}`)}) as facts
     ${events("(type like 'receipt.%' or type like 'outcome.%') and type <> 'outcome.disputed'")} group by receipt_id`,
  ),
  "the decisions on": differing(
    `select request_id as name, concat(count(voided_at), ' void of ', string_agg(email || ' ' || decision, ', ' order by email, decision)) as facts
     from counterfoil.decisions where tenant = $1 group by request_id`,
    `select request_id as name, concat(count(*) filter (where type = 'approval.voided'), ' void of ',
       string_agg(email || ' ' || decision, ', ' order by email, decision) filter (where type <> 'approval.voided')) as facts
     from (select request_id, type, author ->> 'email' as email, case type when 'request.rejected' then 'reject' else 'approve' end as decision
       ${events(`(${DECIDED} or type = 'approval.voided')`)}) made group by request_id`,
  ),
  key: differing(
    `select id::text collate "C" as name, concat_ws(' ', case when revoked_at is null then 'live' else 'revoked' end, to_jsonb(abilities), to_jsonb(actors), to_jsonb(tools), expires_at) as facts
     from counterfoil.keys where tenant = $1`,
    `select detail ->> 'id' collate "C" as name, concat_ws(' ', case when bool_or(type = 'key.revoked') then 'revoked' else 'live' end,
       ${first("concat_ws(' ', detail -> 'abilities', detail -> 'actors', detail -> 'tools')", "type = 'key.created'")},
       ${latest("(detail ->> 'expiresAt')::timestamptz", "type <> 'key.revoked'")}) as facts
     ${events("type like 'key.%'")} group by 1`,
  ),
  "the action of receipt": `
    select r.id as name, concat_ws(' ', r.actor, r.tool) as stored, concat_ws(' ', q.actor, q.tool) as logged
    from counterfoil.receipts r join counterfoil.requests q on (q.tenant, q.id) = (r.tenant, r.request_id)
    where r.tenant = $1 and (r.actor, r.tool) <> (q.actor, q.tool)`,
  "the detail of receipt": `
    select r.id as name, 'another text' as stored, 'a digest' as logged
    from counterfoil.receipts r, unnest(array[outcome_detail, settle_note]) as texts (stored)
    where r.tenant = $1 and stored is not null and strpos(stored, '\\u0000') = 0 and not exists (
      select ${events("request_id = r.request_id and type like 'outcome.%'")}
        and detail ->> 'digest' = encode(sha256(convert_to(stored::json #>> '{}', 'UTF8')), 'hex'))`,
  passkey: differing(
    `select id as name, email || ' ' || encode(sha256(convert_to(public_key, 'UTF8')), 'hex') as facts
     from counterfoil.passkeys, lateral (select email from counterfoil.users where users.id = user_id) owner where tenant = $1 and removed_at is null`,
    `select added.detail ->> 'id' collate "C" as name, concat_ws(' ', added.detail ->> 'name', added.detail ->> 'digest') as facts
     from (select * ${events("type = 'passkey.added'")}) added where not exists (
       select ${events("id > added.id and detail -> 'name' = added.detail -> 'name'")}
         and (type = 'passkey.reset' or (type = 'passkey.removed' and detail -> 'id' = added.detail -> 'id')))`,
  ),
  member: differing(
    `select email as name, concat_ws(' ', case when active then 'active' else 'inactive' end, to_jsonb(roles), to_jsonb(groups)) as facts
     from counterfoil.memberships join counterfoil.users on users.id = user_id where tenant = $1`,
    `select detail ->> 'name' as name, concat_ws(' ', case ${latest("type", "type <> 'user.changed'")} when 'user.deactivated' then 'inactive' else 'active' end,
       ${latest("concat_ws(' ', detail -> 'roles', detail -> 'groups')", "true")}) as facts
     ${events("type like 'user.%' and type <> 'user.linked'")} group by 1`,
  ),
  freeze: differing(
    `select id as name, concat_ws(' ', tool, actor) as facts from counterfoil.freezes where tenant = $1 and lifted_at is null`,
    `select detail ->> 'id' collate "C" as name, min(concat_ws(' ', detail ->> 'tool', detail ->> 'actor')) as facts
     ${events("type like 'freeze.%'")} group by 1 having not bool_or(type = 'freeze.lifted')`,
  ),
  "the tick on": differing(
    `select tool as name, 'let through' as facts from counterfoil.passes where tenant = $1`,
    `select detail ->> 'tool' collate "C" as name, 'let through' as facts
     ${events("type in ('tool.let_through', 'tool.gated')")} group by 1 having ${latest("type", "true")} = 'tool.let_through'`,
  ),
  destination: differing(
    `select id as name, concat_ws(' ', kind, name, host, to_jsonb(events)) as facts from counterfoil.destinations where tenant = $1`,
    `select detail ->> 'id' collate "C" as name,
       ${latest("concat_ws(' ', detail ->> 'code', detail ->> 'name', detail ->> 'host', detail -> 'events')", "true")} as facts
     ${events("type like 'destination.%'")} group by 1 having not bool_or(type = 'destination.removed')`,
  ),
  "the retention period of": differing(
    "select slug as name, retention_days || ' days' as facts from counterfoil.tenants where slug = $1",
    `select tenant as name, ${latest("detail ->> 'days'", "true")} || ' days' as facts ${events("type = 'retention.changed'")} group by 1`,
  ),
  "policy version": differing(
    `select version::text as name, 'a policy' as facts from counterfoil.policies where tenant = $1`,
    `select detail ->> 'version' as name, 'a policy' as facts ${events("type = 'policy.changed'")}`,
  ),
};

/** Each difference in words, up to five of a kind. All is read in one snapshot, so the gate may go on working. */
export function compareWithLog(store: Store, tenant: string): Promise<string[]> {
  return transaction(store, async ({ $client: client }) => {
    await client.query(
      "set transaction isolation level repeatable read read only; set local statement_timeout = 0; set local enable_seqscan = on; set local work_mem = '64MB'",
    );
    const found: string[] = [];
    for (const [kind, text] of Object.entries(COMPARISONS)) {
      const query = {
        text: `with all_of_them as materialized (${text}) select * from all_of_them limit ${SHOWN}`,
        values: [tenant],
        query_timeout: 2 ** 31 - 1,
      };
      for (const { name, stored, logged } of (await client.query(query)).rows)
        found.push(`For ${kind} ${name}, the tables have ${stored ?? "nothing"}; the log has ${logged ?? "nothing"}.`);
    }
    return found;
  });
}
