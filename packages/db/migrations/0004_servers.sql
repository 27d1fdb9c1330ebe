CREATE TABLE "counterfoil"."servers" (
	"id" uuid PRIMARY KEY NOT NULL,
	"state" text NOT NULL,
	"beat" bigint NOT NULL,
	"seen_at" timestamp (3) with time zone NOT NULL,
	"run" text,
	CONSTRAINT "servers_have_a_state" CHECK ("counterfoil"."servers"."state" in ('running', 'stopped', 'gone'))
);
--> statement-breakpoint
ALTER TABLE "counterfoil"."lineage" ADD COLUMN "anchor" text;--> statement-breakpoint
CREATE INDEX "servers_not_gone" ON "counterfoil"."servers" USING btree ("state") WHERE "counterfoil"."servers"."state" <> 'gone';