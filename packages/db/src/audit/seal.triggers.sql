CREATE OR REPLACE TRIGGER events_note_unsealed AFTER INSERT ON counterfoil.events REFERENCING NEW TABLE AS recorded
FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.note_unsealed();
