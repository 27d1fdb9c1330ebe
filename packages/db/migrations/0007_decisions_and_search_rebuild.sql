CREATE TABLE "counterfoil"."search_rebuilds" (
	"tenant" text COLLATE "C" PRIMARY KEY NOT NULL,
	"queued_through" text COLLATE "C" DEFAULT '' NOT NULL
);
--> statement-breakpoint
DROP INDEX "counterfoil"."decisions_by_person";--> statement-breakpoint
ALTER TABLE "counterfoil"."tallies" ADD COLUMN "waits" double precision[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "counterfoil"."deliveries" ADD COLUMN "sealed" text;--> statement-breakpoint
ALTER TABLE "counterfoil"."search_entries" ADD COLUMN "summary" text;--> statement-breakpoint
CREATE INDEX "decisions_by_id" ON "counterfoil"."decisions" USING btree ("tenant","id") WHERE "counterfoil"."decisions"."id" > '';--> statement-breakpoint
CREATE INDEX "decisions_by_person" ON "counterfoil"."decisions" USING btree ("email","tenant","decided_at","request_id") WHERE "counterfoil"."decisions"."email" is not null;--> statement-breakpoint

-- Both are derived from other tables, in a form that has changed. The servers fill them again in the background.
DELETE FROM counterfoil.tallies;--> statement-breakpoint
INSERT INTO counterfoil.search_rebuilds (tenant) SELECT slug FROM counterfoil.tenants;
