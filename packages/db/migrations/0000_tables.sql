CREATE TABLE "counterfoil"."freezes" (
	"tenant" text COLLATE "C" NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"tool" text NOT NULL,
	"actor" text NOT NULL,
	"comment" text,
	"lifted_at" timestamp (3) with time zone,
	CONSTRAINT "freezes_tenant_id_pk" PRIMARY KEY("tenant","id")
);
--> statement-breakpoint
CREATE TABLE "counterfoil"."invitations" (
	"tenant" text COLLATE "C" NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"email" text NOT NULL,
	"roles" text[] NOT NULL,
	"groups" text[] NOT NULL,
	"token_digest" text COLLATE "C" NOT NULL,
	"invited_by" text,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"closed_at" timestamp (3) with time zone,
	CONSTRAINT "invitations_tenant_id_pk" PRIMARY KEY("tenant","id"),
	CONSTRAINT "invitations_one_per_token" UNIQUE("token_digest")
);
--> statement-breakpoint
CREATE TABLE "counterfoil"."nonces" (
	"tenant" text COLLATE "C" NOT NULL,
	"user_id" text NOT NULL,
	"nonce" text COLLATE "C" NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "nonces_tenant_user_id_nonce_pk" PRIMARY KEY("tenant","user_id","nonce")
);
--> statement-breakpoint
CREATE TABLE "counterfoil"."passes" (
	"tenant" text COLLATE "C" NOT NULL,
	"tool" text COLLATE "C" NOT NULL,
	CONSTRAINT "passes_tenant_tool_pk" PRIMARY KEY("tenant","tool")
);
--> statement-breakpoint
CREATE TABLE "counterfoil"."passkeys" (
	"tenant" text COLLATE "C" NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"user_id" text NOT NULL,
	"name" text NOT NULL,
	"public_key" text NOT NULL,
	"counter" bigint NOT NULL,
	"removed_at" timestamp (3) with time zone,
	CONSTRAINT "passkeys_tenant_id_pk" PRIMARY KEY("tenant","id")
);
--> statement-breakpoint
CREATE TABLE "counterfoil"."policies" (
	"tenant" text COLLATE "C" NOT NULL,
	"version" integer NOT NULL,
	"source" text NOT NULL,
	"rules" text NOT NULL,
	"author" jsonb NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "policies_tenant_version_pk" PRIMARY KEY("tenant","version")
);
--> statement-breakpoint
CREATE TABLE "counterfoil"."decisions" (
	"tenant" text COLLATE "C" NOT NULL,
	"request_id" text COLLATE "C" NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"email" text NOT NULL,
	"decision" text NOT NULL,
	"comment" text,
	"passkey_id" text COLLATE "C",
	"evidence" jsonb,
	"decided_at" timestamp (3) with time zone NOT NULL,
	"voided_at" timestamp (3) with time zone,
	CONSTRAINT "decisions_tenant_request_id_id_pk" PRIMARY KEY("tenant","request_id","id"),
	CONSTRAINT "decisions_verdict_is_known" CHECK ("counterfoil"."decisions"."decision" in ('approve', 'reject'))
);
--> statement-breakpoint
CREATE TABLE "counterfoil"."events" (
	"tenant" text COLLATE "C" NOT NULL,
	"id" bigint GENERATED ALWAYS AS IDENTITY (sequence name "counterfoil"."events_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"at" timestamp (3) with time zone NOT NULL,
	"type" text NOT NULL,
	"author" jsonb NOT NULL,
	"request_id" text COLLATE "C",
	"receipt_id" text COLLATE "C",
	"detail" jsonb DEFAULT '{}'::jsonb NOT NULL,
	CONSTRAINT "events_tenant_id_pk" PRIMARY KEY("tenant","id")
);
--> statement-breakpoint
CREATE TABLE "counterfoil"."receipts" (
	"tenant" text COLLATE "C" NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"actor" text COLLATE "C" NOT NULL,
	"tool" text COLLATE "C" NOT NULL,
	"fingerprint" text COLLATE "C" NOT NULL,
	"request_id" text COLLATE "C" NOT NULL,
	"approved_by" text[] NOT NULL,
	"later_terms" jsonb,
	"by_policy" boolean DEFAULT false NOT NULL,
	"state" text DEFAULT 'unused' NOT NULL,
	"issued_at" timestamp (3) with time zone NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"closed_at" timestamp (3) with time zone,
	"key_id" text COLLATE "C",
	"attempt_id" uuid,
	"presented_tool" text COLLATE "C",
	"presented_args" text,
	"revoke_comment" text,
	"outcome" text,
	"outcome_due_at" timestamp (3) with time zone,
	"outcome_detail" text,
	"settled_by" text,
	"settle_note" text,
	CONSTRAINT "receipts_tenant_id_pk" PRIMARY KEY("tenant","id"),
	CONSTRAINT "receipts_outcome_is_known" CHECK ("counterfoil"."receipts"."outcome" in ('succeeded', 'failed', 'unknown')),
	CONSTRAINT "receipts_consumed_has_or_awaits_an_outcome" CHECK (num_nonnulls("counterfoil"."receipts"."outcome", "counterfoil"."receipts"."outcome_due_at") = ("counterfoil"."receipts"."state" = 'consumed')::int),
	CONSTRAINT "receipts_state_is_known" CHECK ("counterfoil"."receipts"."state" in ('unused', 'consumed', 'invalidated', 'expired', 'revoked')),
	CONSTRAINT "receipts_are_by_people_or_policy" CHECK ((cardinality("counterfoil"."receipts"."approved_by") > 0) <> "counterfoil"."receipts"."by_policy"),
	CONSTRAINT "receipts_closed_has_a_time" CHECK (("counterfoil"."receipts"."state" = 'unused') = ("counterfoil"."receipts"."closed_at" is null)),
	CONSTRAINT "receipts_consumed_has_a_key" CHECK (("counterfoil"."receipts"."state" = 'consumed') = ("counterfoil"."receipts"."key_id" is not null)),
	CONSTRAINT "receipts_consumed_in_time" CHECK ("counterfoil"."receipts"."state" <> 'consumed' or ("counterfoil"."receipts"."issued_at" <= "counterfoil"."receipts"."closed_at" and "counterfoil"."receipts"."closed_at" < "counterfoil"."receipts"."expires_at")),
	CONSTRAINT "receipts_invalidated_keeps_the_action" CHECK (("counterfoil"."receipts"."state" = 'invalidated') = ("counterfoil"."receipts"."presented_tool" is not null))
);
--> statement-breakpoint
CREATE TABLE "counterfoil"."requests" (
	"tenant" text COLLATE "C" NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"actor" text COLLATE "C" NOT NULL,
	"tool" text COLLATE "C" NOT NULL,
	"fingerprint" text COLLATE "C" NOT NULL,
	"canonical_args" text,
	"reason" text,
	"idempotency_digest" text COLLATE "C",
	"approvers" text[],
	"key_id" text COLLATE "C",
	"rule" text,
	"policy_version" integer NOT NULL,
	"terms" jsonb,
	"denial" text,
	"blocked" text,
	"passkey_failures" text[] DEFAULT '{}' NOT NULL,
	"receipt_ttl_seconds" integer NOT NULL,
	"state" text DEFAULT 'pending' NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"closed_at" timestamp (3) with time zone,
	"erased_at" timestamp (3) with time zone,
	CONSTRAINT "requests_tenant_id_pk" PRIMARY KEY("tenant","id"),
	CONSTRAINT "requests_state_is_known" CHECK ("counterfoil"."requests"."state" in ('pending', 'approved', 'rejected', 'cancelled', 'expired')),
	CONSTRAINT "requests_pending_has_terms" CHECK ("counterfoil"."requests"."state" <> 'pending' or "counterfoil"."requests"."terms" is not null),
	CONSTRAINT "requests_closed_has_a_time" CHECK (("counterfoil"."requests"."state" = 'pending') = ("counterfoil"."requests"."closed_at" is null)),
	CONSTRAINT "requests_have_arguments_until_erased" CHECK (("counterfoil"."requests"."erased_at" is null) = ("counterfoil"."requests"."canonical_args" is not null)),
	CONSTRAINT "requests_approved_in_time" CHECK ("counterfoil"."requests"."state" <> 'approved' or "counterfoil"."requests"."closed_at" < "counterfoil"."requests"."expires_at")
);
--> statement-breakpoint
CREATE TABLE "counterfoil"."lineage" (
	"is_only" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"home" text NOT NULL,
	"timeline" text NOT NULL,
	"losses" integer DEFAULT 0 NOT NULL,
	"run" text,
	CONSTRAINT "lineage_has_one_row" CHECK ("counterfoil"."lineage"."is_only")
);
--> statement-breakpoint
CREATE TABLE "counterfoil"."checkpoints" (
	"tenant" text COLLATE "C" PRIMARY KEY NOT NULL,
	"size" bigint NOT NULL,
	"note" text NOT NULL,
	"signed_at" timestamp (3) with time zone NOT NULL,
	"announced_size" bigint DEFAULT 0 NOT NULL,
	"announced_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "counterfoil"."tiles" (
	"tenant" text COLLATE "C" NOT NULL,
	"level" smallint NOT NULL,
	"index" bigint NOT NULL,
	"hashes" "bytea" NOT NULL,
	"event_ids" bigint[] NOT NULL,
	"last_event" bigint,
	CONSTRAINT "tiles_tenant_level_index_pk" PRIMARY KEY("tenant","level","index")
);
--> statement-breakpoint
CREATE TABLE "counterfoil"."unsealed" (
	"tenant" text COLLATE "C" NOT NULL,
	"first_event" bigint NOT NULL,
	"event_ids" bigint[] NOT NULL,
	CONSTRAINT "unsealed_tenant_first_event_pk" PRIMARY KEY("tenant","first_event")
);
--> statement-breakpoint
CREATE TABLE "counterfoil"."deliveries" (
	"tenant" text COLLATE "C" NOT NULL,
	"id" bigint GENERATED ALWAYS AS IDENTITY (sequence name "counterfoil"."deliveries_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"message_id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"destination_id" text COLLATE "C" NOT NULL,
	"recipient" text,
	"type" text NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	"request_id" text COLLATE "C",
	"receipt_id" text COLLATE "C",
	"state" text DEFAULT 'waiting' NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"result" text,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"tried_at" timestamp (3) with time zone,
	CONSTRAINT "deliveries_tenant_id_pk" PRIMARY KEY("tenant","id"),
	CONSTRAINT "deliveries_state_is_known" CHECK ("counterfoil"."deliveries"."state" in ('waiting', 'queued', 'retrying', 'delivered', 'skipped', 'failed'))
);
--> statement-breakpoint
CREATE TABLE "counterfoil"."destinations" (
	"tenant" text COLLATE "C" NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"kind" text NOT NULL,
	"name" text NOT NULL,
	"host" text NOT NULL,
	"sealed" text NOT NULL,
	"events" text[] NOT NULL,
	CONSTRAINT "destinations_tenant_id_pk" PRIMARY KEY("tenant","id"),
	CONSTRAINT "destinations_kind_is_known" CHECK ("counterfoil"."destinations"."kind" in ('webhook', 'slack'))
);
--> statement-breakpoint
CREATE TABLE "counterfoil"."mailers" (
	"sender" text COLLATE "C" PRIMARY KEY NOT NULL,
	"seen_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "counterfoil"."search_backlog" (
	"tenant" text COLLATE "C" NOT NULL,
	"request_id" text COLLATE "C" NOT NULL,
	CONSTRAINT "search_backlog_tenant_request_id_pk" PRIMARY KEY("tenant","request_id")
);
--> statement-breakpoint
CREATE TABLE "counterfoil"."search_entries" (
	"tenant" text COLLATE "C" NOT NULL,
	"request_id" text COLLATE "C" NOT NULL,
	"facets" text[] NOT NULL,
	"words" text COLLATE "C" NOT NULL,
	CONSTRAINT "search_entries_tenant_request_id_pk" PRIMARY KEY("tenant","request_id")
);
--> statement-breakpoint
CREATE TABLE "counterfoil"."accounts" (
	"id" text PRIMARY KEY NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"user_id" text NOT NULL,
	"account_id" text NOT NULL,
	"provider_id" text NOT NULL,
	"password" text,
	"access_token" text,
	"refresh_token" text,
	"id_token" text,
	"access_token_expires_at" timestamp (3) with time zone,
	"refresh_token_expires_at" timestamp (3) with time zone,
	"scope" text
);
--> statement-breakpoint
CREATE TABLE "counterfoil"."sessions" (
	"id" text PRIMARY KEY NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"user_id" text NOT NULL,
	"token" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"ip_address" text,
	"user_agent" text,
	CONSTRAINT "sessions_one_per_token" UNIQUE("token")
);
--> statement-breakpoint
CREATE TABLE "counterfoil"."users" (
	"id" text PRIMARY KEY NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"name" text NOT NULL,
	"email" text NOT NULL,
	"email_verified" boolean DEFAULT false NOT NULL,
	"image" text,
	CONSTRAINT "users_one_per_address" UNIQUE("email")
);
--> statement-breakpoint
CREATE TABLE "counterfoil"."verifications" (
	"id" text PRIMARY KEY NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"updated_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"identifier" text NOT NULL,
	"value" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "counterfoil"."tallies" (
	"tenant" text COLLATE "C" NOT NULL,
	"starts_at" timestamp (3) with time zone NOT NULL,
	"counts" jsonb NOT NULL,
	CONSTRAINT "tallies_tenant_starts_at_pk" PRIMARY KEY("tenant","starts_at")
);
--> statement-breakpoint
CREATE TABLE "counterfoil"."keys" (
	"tenant" text COLLATE "C" NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"name" text NOT NULL,
	"secret_digest" text COLLATE "C" NOT NULL,
	"hint" text NOT NULL,
	"abilities" text[] NOT NULL,
	"actors" text[] NOT NULL,
	"tools" text[] NOT NULL,
	"calls_per_minute" integer NOT NULL,
	"max_pending" integer NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"last_used_at" timestamp (3) with time zone,
	"expires_at" timestamp (3) with time zone,
	"replaced_by" text COLLATE "C",
	"revoked_at" timestamp (3) with time zone,
	CONSTRAINT "keys_tenant_id_pk" PRIMARY KEY("tenant","id"),
	CONSTRAINT "keys_one_per_secret" UNIQUE("secret_digest")
);
--> statement-breakpoint
CREATE TABLE "counterfoil"."memberships" (
	"tenant" text COLLATE "C" NOT NULL,
	"user_id" text NOT NULL,
	"roles" text[] NOT NULL,
	"groups" text[] NOT NULL,
	"active" boolean DEFAULT true NOT NULL,
	"wants_mail" boolean DEFAULT true NOT NULL,
	CONSTRAINT "memberships_tenant_user_id_pk" PRIMARY KEY("tenant","user_id")
);
--> statement-breakpoint
CREATE TABLE "counterfoil"."setup_links" (
	"token_digest" text COLLATE "C" PRIMARY KEY NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "counterfoil"."tenants" (
	"slug" text COLLATE "C" PRIMARY KEY NOT NULL,
	"revision" uuid DEFAULT gen_random_uuid() NOT NULL,
	"clock_since" bigint DEFAULT 0 NOT NULL,
	"retention_days" integer
);
--> statement-breakpoint
CREATE TABLE "counterfoil"."tools" (
	"tenant" text COLLATE "C" NOT NULL,
	"id" text COLLATE "C" NOT NULL,
	"definition" text NOT NULL,
	"digest" text NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "tools_tenant_id_pk" PRIMARY KEY("tenant","id")
);
--> statement-breakpoint
CREATE TABLE "counterfoil"."tickets" (
	"digest" text COLLATE "C" PRIMARY KEY NOT NULL,
	"attempt_id" uuid NOT NULL,
	"tenant" text COLLATE "C" NOT NULL,
	"receipt_id" text COLLATE "C" NOT NULL,
	"request_id" text COLLATE "C" NOT NULL,
	"fingerprint" text COLLATE "C" NOT NULL,
	"key_id" text COLLATE "C" NOT NULL,
	"author" jsonb NOT NULL,
	"issued_at" timestamp (3) with time zone NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "counterfoil"."freezes" ADD CONSTRAINT "freezes_tenant_tenants_slug_fk" FOREIGN KEY ("tenant") REFERENCES "counterfoil"."tenants"("slug") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "counterfoil"."invitations" ADD CONSTRAINT "invitations_tenant_tenants_slug_fk" FOREIGN KEY ("tenant") REFERENCES "counterfoil"."tenants"("slug") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "counterfoil"."nonces" ADD CONSTRAINT "nonces_tenant_tenants_slug_fk" FOREIGN KEY ("tenant") REFERENCES "counterfoil"."tenants"("slug") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "counterfoil"."nonces" ADD CONSTRAINT "nonces_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "counterfoil"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "counterfoil"."passes" ADD CONSTRAINT "passes_tenant_tenants_slug_fk" FOREIGN KEY ("tenant") REFERENCES "counterfoil"."tenants"("slug") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "counterfoil"."passkeys" ADD CONSTRAINT "passkeys_tenant_tenants_slug_fk" FOREIGN KEY ("tenant") REFERENCES "counterfoil"."tenants"("slug") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "counterfoil"."passkeys" ADD CONSTRAINT "passkeys_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "counterfoil"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "counterfoil"."policies" ADD CONSTRAINT "policies_tenant_tenants_slug_fk" FOREIGN KEY ("tenant") REFERENCES "counterfoil"."tenants"("slug") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "counterfoil"."decisions" ADD CONSTRAINT "decisions_of_a_request" FOREIGN KEY ("tenant","request_id") REFERENCES "counterfoil"."requests"("tenant","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "counterfoil"."receipts" ADD CONSTRAINT "receipts_of_a_request" FOREIGN KEY ("tenant","request_id") REFERENCES "counterfoil"."requests"("tenant","id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "counterfoil"."destinations" ADD CONSTRAINT "destinations_tenant_tenants_slug_fk" FOREIGN KEY ("tenant") REFERENCES "counterfoil"."tenants"("slug") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "counterfoil"."accounts" ADD CONSTRAINT "accounts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "counterfoil"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "counterfoil"."sessions" ADD CONSTRAINT "sessions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "counterfoil"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "counterfoil"."keys" ADD CONSTRAINT "keys_tenant_tenants_slug_fk" FOREIGN KEY ("tenant") REFERENCES "counterfoil"."tenants"("slug") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "counterfoil"."memberships" ADD CONSTRAINT "memberships_tenant_tenants_slug_fk" FOREIGN KEY ("tenant") REFERENCES "counterfoil"."tenants"("slug") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "counterfoil"."memberships" ADD CONSTRAINT "memberships_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "counterfoil"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "counterfoil"."tools" ADD CONSTRAINT "tools_tenant_tenants_slug_fk" FOREIGN KEY ("tenant") REFERENCES "counterfoil"."tenants"("slug") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "freezes_in_force" ON "counterfoil"."freezes" USING btree ("tenant") WHERE "counterfoil"."freezes"."lifted_at" is null;--> statement-breakpoint
CREATE INDEX "invitations_by_address" ON "counterfoil"."invitations" USING btree ("email");--> statement-breakpoint
CREATE UNIQUE INDEX "decisions_one_per_person" ON "counterfoil"."decisions" USING btree ("tenant","request_id","email","decision") WHERE "counterfoil"."decisions"."voided_at" is null;--> statement-breakpoint
CREATE INDEX "decisions_by_person" ON "counterfoil"."decisions" USING btree ("email","tenant","request_id") WHERE "counterfoil"."decisions"."email" is not null;--> statement-breakpoint
CREATE INDEX "events_by_time" ON "counterfoil"."events" USING btree ("tenant","at");--> statement-breakpoint
CREATE INDEX "events_unusual" ON "counterfoil"."events" USING gin ((array['tenant:' || tenant, 'type:' || type, 'code:' || (detail ->> 'code'), 'actor:' || (detail ->> 'actor'), 'tool:' || (detail ->> 'tool'), 'tool:' || split_part(detail ->> 'tool', '@', 1), 'fingerprint:' || (detail ->> 'fingerprint')])) WITH (fastupdate=off) WHERE (type <> all ('{request.proposed,request.approved,receipt.issued,receipt.consumed,outcome.succeeded}') or detail ? 'code');--> statement-breakpoint
CREATE INDEX "events_by_request" ON "counterfoil"."events" USING btree ("tenant","request_id","id") WHERE "counterfoil"."events"."request_id" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "receipts_one_per_request" ON "counterfoil"."receipts" USING btree ("tenant","request_id") WHERE "counterfoil"."receipts"."request_id" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "receipts_one_per_attempt" ON "counterfoil"."receipts" USING btree ("tenant","actor","attempt_id") WHERE "counterfoil"."receipts"."attempt_id" is not null;--> statement-breakpoint
CREATE INDEX "receipts_by_fingerprint" ON "counterfoil"."receipts" USING btree ("fingerprint","issued_at");--> statement-breakpoint
CREATE INDEX "receipts_unused" ON "counterfoil"."receipts" USING btree ("fingerprint","issued_at") WHERE "counterfoil"."receipts"."state" = 'unused';--> statement-breakpoint
CREATE INDEX "receipts_due" ON "counterfoil"."receipts" USING btree ("expires_at") WHERE "counterfoil"."receipts"."closed_at" is null;--> statement-breakpoint
CREATE INDEX "receipts_outcome_due" ON "counterfoil"."receipts" USING btree ("outcome_due_at") WHERE "counterfoil"."receipts"."outcome_due_at" is not null;--> statement-breakpoint
CREATE INDEX "receipts_fruitless" ON "counterfoil"."receipts" USING btree ("tenant","state","request_id") WHERE (state in ('invalidated', 'expired', 'revoked') or outcome = 'failed');--> statement-breakpoint
CREATE INDEX "receipts_outcome_unknown" ON "counterfoil"."receipts" USING btree ("tenant","id") WHERE "counterfoil"."receipts"."outcome" = 'unknown';--> statement-breakpoint
CREATE UNIQUE INDEX "requests_one_per_idempotency_key" ON "counterfoil"."requests" USING btree ("tenant","actor","idempotency_digest") WHERE "counterfoil"."requests"."idempotency_digest" is not null;--> statement-breakpoint
CREATE INDEX "requests_pending" ON "counterfoil"."requests" USING btree ("tenant","id") WHERE "counterfoil"."requests"."state" = 'pending';--> statement-breakpoint
CREATE INDEX "requests_pending_by_key" ON "counterfoil"."requests" USING btree ("key_id") WHERE "counterfoil"."requests"."state" = 'pending' and "counterfoil"."requests"."key_id" is not null;--> statement-breakpoint
CREATE INDEX "requests_pending_by_action" ON "counterfoil"."requests" USING btree ("fingerprint") WHERE "counterfoil"."requests"."state" = 'pending';--> statement-breakpoint
CREATE INDEX "requests_rejected" ON "counterfoil"."requests" USING btree ("tenant","actor",split_part("tool", '@', 1),"id") WHERE "counterfoil"."requests"."state" = 'rejected';--> statement-breakpoint
CREATE INDEX "requests_turned_down" ON "counterfoil"."requests" USING btree ("tenant","state","id") WHERE state in ('rejected', 'cancelled', 'expired');--> statement-breakpoint
CREATE INDEX "requests_by_policy" ON "counterfoil"."requests" USING btree ("tenant","id") WHERE (terms is null or denial is not null);--> statement-breakpoint
CREATE INDEX "requests_due" ON "counterfoil"."requests" USING btree ("expires_at") WHERE "counterfoil"."requests"."closed_at" is null;--> statement-breakpoint
CREATE INDEX "tiles_by_event" ON "counterfoil"."tiles" USING btree ("tenant","last_event") WHERE "counterfoil"."tiles"."last_event" is not null;--> statement-breakpoint
CREATE INDEX "deliveries_waiting" ON "counterfoil"."deliveries" USING btree ("tenant","destination_id","id") WHERE "counterfoil"."deliveries"."state" = 'waiting';--> statement-breakpoint
CREATE INDEX "deliveries_queued" ON "counterfoil"."deliveries" USING btree ("tenant","destination_id") WHERE "counterfoil"."deliveries"."state" = 'queued';--> statement-breakpoint
CREATE INDEX "deliveries_by_age" ON "counterfoil"."deliveries" USING btree ("created_at");--> statement-breakpoint
CREATE UNIQUE INDEX "deliveries_one_mail_per_person" ON "counterfoil"."deliveries" USING btree ("tenant","request_id","recipient") WHERE "counterfoil"."deliveries"."recipient" is not null;--> statement-breakpoint
CREATE INDEX "search_entries_by_term" ON "counterfoil"."search_entries" USING gin ((facets || string_to_array(words, ' '))) WITH (gin_pending_list_limit=512);--> statement-breakpoint
CREATE INDEX "accounts_by_user" ON "counterfoil"."accounts" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "sessions_by_user" ON "counterfoil"."sessions" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "memberships_by_user" ON "counterfoil"."memberships" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "tickets_by_attempt" ON "counterfoil"."tickets" USING btree ("attempt_id");