CREATE OR REPLACE TRIGGER events_fill_outbox AFTER INSERT ON counterfoil.events REFERENCING NEW TABLE AS recorded
FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.fill_outbox();
