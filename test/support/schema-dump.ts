import { runSql } from "./database.ts";

// From the catalogues, since pg_dump may be missing, and words its output anew in each version of PostgreSQL.
const DUMP = `
  with ours as (select oid, relname from pg_class where relnamespace = 'counterfoil'::regnamespace and relkind in ('r', 'p')),
  parts as (
    select relname as owner, 1 as kind, ''::text as name, format(E'\\nCREATE TABLE %s (\\n%s\\n);', oid::regclass, (
      select string_agg(concat_ws(' ', ' ', quote_ident(attname), format_type(atttypid, atttypmod),
        (select 'COLLATE ' || quote_ident(collname) from pg_collation where oid = attcollation and collname <> 'default'),
        case when attstorage <> (select typstorage from pg_type where oid = atttypid) then 'STORAGE ' || attstorage::text end,
        case when attnotnull then 'NOT NULL' end,
        case when attidentity <> '' then 'GENERATED ALWAYS AS IDENTITY' end,
        (select 'DEFAULT ' || pg_get_expr(adbin, adrelid) from pg_attrdef where (adrelid, adnum) = (attrelid, attnum))
      ), E',\\n' order by attnum)
      from pg_attribute where attrelid = ours.oid and attnum > 0 and not attisdropped)) as line
    from ours
    union all
    select relname, 2, conname::text, format('ALTER TABLE %s ADD CONSTRAINT %I %s;', conrelid::regclass, conname, pg_get_constraintdef(c.oid))
    from ours join pg_constraint c on conrelid = ours.oid where contype <> 'n' and conparentid = 0
    union all
    select relname, 3, indexrelid::regclass::text, pg_get_indexdef(indexrelid) || ';'
    from ours join pg_index on indrelid = ours.oid where not exists (select from pg_constraint where conindid = indexrelid and conrelid = indrelid)
    union all
    select relname, 4, tgname::text, pg_get_triggerdef(t.oid) || case when tgenabled = 'O' then ';' else '; -- NOT ENABLED' end
    from ours join pg_trigger t on tgrelid = ours.oid where not tgisinternal
    union all
    select '~', 5, oid::regprocedure::text, concat(E'\\nCREATE FUNCTION counterfoil.', proname, '(', pg_get_function_arguments(oid),
      ') RETURNS ', pg_get_function_result(oid), case when prosecdef then ' SECURITY DEFINER' end,
      E'\\n  SET ' || array_to_string(proconfig, ' SET '), E';\\n-- Body: ', md5(prosrc),
      case when has_function_privilege('public', oid, 'execute') then E'\\n-- EXECUTABLE BY PUBLIC' end)
    from pg_proc where pronamespace = 'counterfoil'::regnamespace
  )
  select line from parts order by owner collate "C", kind, name collate "C"`;

/** Counterfoil's schema as text to read and compare. A function's body is given by its digest. */
export async function dumpSchema(url) {
  const lines = (await runSql(url, DUMP)).map(({ line }) => line);
  return [
    "-- What the migrations and the SQL source files add up to. Written by: npm test -- test/db/schema -u",
    ...lines,
    "",
  ].join("\n");
}
