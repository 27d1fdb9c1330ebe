-- A request joins the search's backlog in the transaction that stores it, however late that commits.
CREATE OR REPLACE FUNCTION counterfoil.queue_proposed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO counterfoil.search_backlog (tenant, request_id) SELECT tenant, id FROM proposed;
  RETURN NULL;
END $$;
