CREATE OR REPLACE TRIGGER events_commit_durably BEFORE INSERT ON counterfoil.events
FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.commit_durably();

CREATE OR REPLACE TRIGGER sessions_commit_durably BEFORE INSERT OR DELETE ON counterfoil.sessions
FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.commit_durably();

-- Commit checkpoints synchronously: one that an auditor has seen must survive a crash.
CREATE OR REPLACE TRIGGER checkpoints_commit_durably BEFORE INSERT ON counterfoil.checkpoints
FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.commit_durably();

CREATE OR REPLACE TRIGGER lineage_commit_durably BEFORE INSERT ON counterfoil.lineage
FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.commit_durably();

-- Commit heartbeats synchronously: one lost in a crash would look like a rollback.
CREATE OR REPLACE TRIGGER servers_commit_durably BEFORE INSERT OR UPDATE ON counterfoil.servers
FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.commit_durably();
