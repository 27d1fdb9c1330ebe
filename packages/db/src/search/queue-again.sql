-- Puts a request back in the search backlog. The UPDATE changes nothing: it waits for any indexer that has the row, and
-- keeps others off it until the commit.
CREATE OR REPLACE FUNCTION counterfoil.queue_again(slug text, request text) RETURNS void LANGUAGE sql AS $$
  INSERT INTO counterfoil.search_backlog (tenant, request_id) VALUES (slug, request)
  ON CONFLICT (tenant, request_id) DO UPDATE SET tenant = excluded.tenant
$$;
