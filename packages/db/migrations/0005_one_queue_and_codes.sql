DROP INDEX "counterfoil"."deliveries_waiting";--> statement-breakpoint
DROP INDEX "counterfoil"."deliveries_queued";--> statement-breakpoint
ALTER TABLE "counterfoil"."deliveries" ADD COLUMN "due_at" timestamp (3) with time zone DEFAULT now() NOT NULL;--> statement-breakpoint
ALTER TABLE "counterfoil"."deliveries" ADD COLUMN "is_leased" boolean DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX "deliveries_unfinished" ON "counterfoil"."deliveries" USING btree ("tenant","destination_id","due_at","id") WHERE state in ('waiting', 'queued', 'retrying');--> statement-breakpoint
CREATE INDEX "deliveries_leased" ON "counterfoil"."deliveries" USING btree ("tenant","destination_id") WHERE is_leased;--> statement-breakpoint

-- pg-boss's tables, which a restored backup does not have. Each job only pointed at an unfinished delivery, which is now due.
DROP FUNCTION IF EXISTS counterfoil.create_queue, counterfoil.delete_queue;--> statement-breakpoint
DROP TABLE IF EXISTS counterfoil.job, counterfoil.archive, counterfoil.schedule, counterfoil.subscription, counterfoil.queue, counterfoil.version;--> statement-breakpoint
DROP TYPE IF EXISTS counterfoil.job_state;--> statement-breakpoint

-- The source files define these two functions again, as epoch() and hold_revision().
DROP FUNCTION counterfoil.run, counterfoil.hold_authority;--> statement-breakpoint
ALTER TABLE counterfoil.lineage RENAME COLUMN run TO epoch;--> statement-breakpoint
ALTER TABLE counterfoil.servers RENAME COLUMN run TO epoch;--> statement-breakpoint

-- Codes in place of sentences. An old denial may be a rule's own message, so each is kept word for word.
ALTER TABLE counterfoil.requests DISABLE TRIGGER requests_stay_closed;--> statement-breakpoint
UPDATE counterfoil.requests SET
  denial = CASE WHEN denial IS NOT NULL THEN jsonb_build_object('code', 'MESSAGE', 'message', denial) END,
  blocked = CASE
    WHEN blocked LIKE 'The actor %' THEN jsonb_build_object('code', 'ACTOR_NOT_ELIGIBLE')
    WHEN blocked LIKE 'Nobody %' THEN jsonb_build_object('code', 'NOBODY_ELIGIBLE',
      'isAmongNamed', blocked LIKE '% among %', 'excludesActor', blocked LIKE '% other than %')
    WHEN blocked IS NOT NULL THEN jsonb_build_object('code', 'TOO_FEW_ELIGIBLE', 'isAmongNamed', blocked LIKE '% among %',
      'quorum', substring(blocked FROM 'needs ([0-9]+)')::int, 'eligible', substring(blocked FROM 'only ([0-9]+)')::int)
  END
WHERE denial IS NOT NULL OR blocked IS NOT NULL;--> statement-breakpoint
ALTER TABLE counterfoil.requests ENABLE TRIGGER requests_stay_closed;
