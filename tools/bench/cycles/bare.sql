-- One cycle for pgbench: four statements, each with its event and its own commit.
-- pgbench fails unless each returns exactly one row.
with proposed as (
  insert into requests (fingerprint, args) values (md5(random()::text) || md5(random()::text), :args) returning id, fingerprint
), recorded as (insert into events (request_id, type) select id, 'proposed' from proposed)
select id, fingerprint from proposed \gset

with approved as (
  update requests set state = 'approved' where id = :id and state = 'pending' and fingerprint = :fingerprint returning id, fingerprint
), issued as (
  insert into receipts (id, fingerprint, expires_at) select id, fingerprint, clock_timestamp() + interval '5 minutes' from approved
), recorded as (insert into events (request_id, type) select id, 'approved' from approved)
select id from approved \gset

with consumed as (
  update receipts set state = 'consumed'
  where id = :id and state = 'unused' and fingerprint = :fingerprint and expires_at > clock_timestamp() returning id
), recorded as (insert into events (request_id, type) select id, 'consumed' from consumed)
select id from consumed \gset

with reported as (
  update receipts set outcome = 'succeeded' where id = :id and state = 'consumed' and outcome is null returning id
), recorded as (insert into events (request_id, type) select id, 'reported' from reported)
select id from reported \gset
