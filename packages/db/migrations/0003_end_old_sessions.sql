ALTER TABLE "counterfoil"."sessions" ADD COLUMN "ended_in" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "counterfoil"."users" ADD COLUMN "password_reset_at" timestamp (3) with time zone;--> statement-breakpoint

-- Sessions that a reactivation has already brought back. None lasts more than 12 hours.
WITH reactivated AS MATERIALIZED (
  SELECT e.tenant, e.at, e.detail ->> 'id' AS user_id FROM counterfoil.tenants t
  JOIN counterfoil.events e ON e.tenant = t.slug AND e.at > now() - interval '12 hours' AND e.type = 'user.reactivated'
)
UPDATE counterfoil.sessions s
SET ended_in = ARRAY(SELECT DISTINCT tenant::text FROM reactivated r WHERE r.user_id = s.user_id AND r.at > s.created_at)
WHERE user_id IN (SELECT user_id FROM reactivated);
