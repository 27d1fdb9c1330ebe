CREATE OR REPLACE TRIGGER requests_await_indexing AFTER INSERT ON counterfoil.requests REFERENCING NEW TABLE AS proposed
FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.queue_proposed();

CREATE OR REPLACE TRIGGER receipts_await_indexing AFTER UPDATE OF presented_args ON counterfoil.receipts
FOR EACH ROW WHEN (NEW.presented_args IS NOT NULL) EXECUTE FUNCTION counterfoil.queue_presented();
