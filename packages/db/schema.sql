-- What the migrations and the SQL source files add up to. Written by: npm test -- test/db/schema -u

CREATE TABLE counterfoil.accounts (
  id text NOT NULL,
  created_at timestamp(3) with time zone NOT NULL DEFAULT now(),
  updated_at timestamp(3) with time zone NOT NULL DEFAULT now(),
  user_id text NOT NULL,
  account_id text NOT NULL,
  provider_id text NOT NULL,
  password text,
  access_token text,
  refresh_token text,
  id_token text,
  access_token_expires_at timestamp(3) with time zone,
  refresh_token_expires_at timestamp(3) with time zone,
  scope text
);
ALTER TABLE counterfoil.accounts ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);
ALTER TABLE counterfoil.accounts ADD CONSTRAINT accounts_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES counterfoil.users(id);
CREATE INDEX accounts_by_user ON counterfoil.accounts USING btree (user_id);

CREATE TABLE counterfoil.checkpoints (
  tenant text COLLATE "C" NOT NULL,
  size bigint NOT NULL,
  note text NOT NULL,
  signed_at timestamp(3) with time zone NOT NULL,
  announced_size bigint NOT NULL DEFAULT 0,
  announced_at timestamp(3) with time zone
);
ALTER TABLE counterfoil.checkpoints ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (tenant);
CREATE TRIGGER checkpoints_commit_durably BEFORE INSERT ON counterfoil.checkpoints FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.commit_durably();

CREATE TABLE counterfoil.decisions (
  tenant text COLLATE "C" NOT NULL,
  request_id text COLLATE "C" NOT NULL,
  id text COLLATE "C" NOT NULL,
  email text NOT NULL,
  decision text NOT NULL,
  comment text,
  passkey_id text COLLATE "C",
  evidence jsonb,
  decided_at timestamp(3) with time zone NOT NULL,
  voided_at timestamp(3) with time zone
);
ALTER TABLE counterfoil.decisions ADD CONSTRAINT decisions_of_a_request FOREIGN KEY (tenant, request_id) REFERENCES counterfoil.requests(tenant, id);
ALTER TABLE counterfoil.decisions ADD CONSTRAINT decisions_tenant_request_id_id_pk PRIMARY KEY (tenant, request_id, id);
ALTER TABLE counterfoil.decisions ADD CONSTRAINT decisions_verdict_is_known CHECK ((decision = ANY (ARRAY['approve'::text, 'reject'::text])));
CREATE INDEX decisions_by_id ON counterfoil.decisions USING btree (tenant, id) WHERE (id > ''::text);
CREATE INDEX decisions_by_person ON counterfoil.decisions USING btree (email, tenant, decided_at, request_id) WHERE (email IS NOT NULL);
CREATE UNIQUE INDEX decisions_one_per_person ON counterfoil.decisions USING btree (tenant, request_id, email, decision) WHERE (voided_at IS NULL);
CREATE TRIGGER decisions_are_append_only BEFORE DELETE OR UPDATE OF tenant, request_id, id, email, decision, passkey_id, evidence, decided_at OR TRUNCATE ON counterfoil.decisions FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.refuse();
CREATE TRIGGER decisions_are_only_erased BEFORE UPDATE OF comment ON counterfoil.decisions FOR EACH ROW EXECUTE FUNCTION counterfoil.refuse_unless_erasing('comment');
CREATE TRIGGER decisions_stay_void BEFORE UPDATE OF voided_at ON counterfoil.decisions FOR EACH ROW WHEN ((old.voided_at IS NOT NULL)) EXECUTE FUNCTION counterfoil.refuse();

CREATE TABLE counterfoil.deliveries (
  tenant text COLLATE "C" NOT NULL,
  id bigint NOT NULL GENERATED ALWAYS AS IDENTITY,
  message_id uuid NOT NULL DEFAULT gen_random_uuid(),
  destination_id text COLLATE "C" NOT NULL,
  recipient text,
  type text NOT NULL,
  at timestamp(3) with time zone NOT NULL,
  request_id text COLLATE "C",
  receipt_id text COLLATE "C",
  state text NOT NULL DEFAULT 'waiting'::text,
  attempts integer NOT NULL DEFAULT 0,
  result text,
  created_at timestamp(3) with time zone NOT NULL DEFAULT now(),
  tried_at timestamp(3) with time zone,
  due_at timestamp(3) with time zone NOT NULL DEFAULT now(),
  is_leased boolean NOT NULL DEFAULT false,
  sealed text
);
ALTER TABLE counterfoil.deliveries ADD CONSTRAINT deliveries_state_is_known CHECK ((state = ANY (ARRAY['waiting'::text, 'queued'::text, 'retrying'::text, 'delivered'::text, 'skipped'::text, 'failed'::text])));
ALTER TABLE counterfoil.deliveries ADD CONSTRAINT deliveries_tenant_id_pk PRIMARY KEY (tenant, id);
CREATE INDEX deliveries_by_age ON counterfoil.deliveries USING btree (created_at);
CREATE INDEX deliveries_leased ON counterfoil.deliveries USING btree (tenant, destination_id) WHERE is_leased;
CREATE UNIQUE INDEX deliveries_one_mail_per_person ON counterfoil.deliveries USING btree (tenant, request_id, recipient) WHERE (recipient IS NOT NULL);
CREATE INDEX deliveries_unfinished ON counterfoil.deliveries USING btree (tenant, destination_id, due_at, id) WHERE (state = ANY (ARRAY['waiting'::text, 'queued'::text, 'retrying'::text]));

CREATE TABLE counterfoil.destinations (
  tenant text COLLATE "C" NOT NULL,
  id text COLLATE "C" NOT NULL,
  kind text NOT NULL,
  name text NOT NULL,
  host text NOT NULL,
  sealed text NOT NULL,
  events text[] NOT NULL
);
ALTER TABLE counterfoil.destinations ADD CONSTRAINT destinations_kind_is_known CHECK ((kind = ANY (ARRAY['webhook'::text, 'slack'::text])));
ALTER TABLE counterfoil.destinations ADD CONSTRAINT destinations_tenant_id_pk PRIMARY KEY (tenant, id);
ALTER TABLE counterfoil.destinations ADD CONSTRAINT destinations_tenant_tenants_slug_fk FOREIGN KEY (tenant) REFERENCES counterfoil.tenants(slug);

CREATE TABLE counterfoil.events (
  tenant text COLLATE "C" NOT NULL,
  id bigint NOT NULL GENERATED ALWAYS AS IDENTITY,
  at timestamp(3) with time zone NOT NULL,
  type text NOT NULL,
  author jsonb NOT NULL,
  request_id text COLLATE "C",
  receipt_id text COLLATE "C",
  detail jsonb NOT NULL DEFAULT '{}'::jsonb
);
ALTER TABLE counterfoil.events ADD CONSTRAINT events_tenant_id_pk PRIMARY KEY (tenant, id);
CREATE INDEX events_by_request ON counterfoil.events USING btree (tenant, request_id, id) WHERE (request_id IS NOT NULL);
CREATE INDEX events_by_time ON counterfoil.events USING btree (tenant, at);
CREATE INDEX events_unusual ON counterfoil.events USING gin ((ARRAY[('tenant:'::text || tenant), ('type:'::text || type), ('code:'::text || (detail ->> 'code'::text)), ('actor:'::text || (detail ->> 'actor'::text)), ('tool:'::text || (detail ->> 'tool'::text)), ('tool:'::text || split_part((detail ->> 'tool'::text), '@'::text, 1)), ('fingerprint:'::text || (detail ->> 'fingerprint'::text))])) WITH (fastupdate=off) WHERE ((type <> ALL ('{request.proposed,request.approved,receipt.issued,receipt.consumed,outcome.succeeded}'::text[])) OR (detail ? 'code'::text));
CREATE TRIGGER events_are_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON counterfoil.events FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.refuse();
CREATE TRIGGER events_commit_durably BEFORE INSERT ON counterfoil.events FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.commit_durably();
CREATE TRIGGER events_fill_outbox AFTER INSERT ON counterfoil.events REFERENCING NEW TABLE AS recorded FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.fill_outbox();
CREATE TRIGGER events_note_unsealed AFTER INSERT ON counterfoil.events REFERENCING NEW TABLE AS recorded FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.note_unsealed();

CREATE TABLE counterfoil.freezes (
  tenant text COLLATE "C" NOT NULL,
  id text COLLATE "C" NOT NULL,
  created_at timestamp(3) with time zone NOT NULL,
  tool text NOT NULL,
  actor text NOT NULL,
  comment text,
  lifted_at timestamp(3) with time zone
);
ALTER TABLE counterfoil.freezes ADD CONSTRAINT freezes_tenant_id_pk PRIMARY KEY (tenant, id);
ALTER TABLE counterfoil.freezes ADD CONSTRAINT freezes_tenant_tenants_slug_fk FOREIGN KEY (tenant) REFERENCES counterfoil.tenants(slug);
CREATE INDEX freezes_in_force ON counterfoil.freezes USING btree (tenant) WHERE (lifted_at IS NULL);

CREATE TABLE counterfoil.invitations (
  tenant text COLLATE "C" NOT NULL,
  id text COLLATE "C" NOT NULL,
  created_at timestamp(3) with time zone NOT NULL,
  email text NOT NULL,
  roles text[] NOT NULL,
  groups text[] NOT NULL,
  token_digest text COLLATE "C" NOT NULL,
  invited_by text,
  expires_at timestamp(3) with time zone NOT NULL,
  closed_at timestamp(3) with time zone
);
ALTER TABLE counterfoil.invitations ADD CONSTRAINT invitations_one_per_token UNIQUE (token_digest);
ALTER TABLE counterfoil.invitations ADD CONSTRAINT invitations_tenant_id_pk PRIMARY KEY (tenant, id);
ALTER TABLE counterfoil.invitations ADD CONSTRAINT invitations_tenant_tenants_slug_fk FOREIGN KEY (tenant) REFERENCES counterfoil.tenants(slug);
CREATE INDEX invitations_by_address ON counterfoil.invitations USING btree (email);

CREATE TABLE counterfoil.keys (
  tenant text COLLATE "C" NOT NULL,
  id text COLLATE "C" NOT NULL,
  name text NOT NULL,
  secret_digest text COLLATE "C" NOT NULL,
  hint text NOT NULL,
  abilities text[] NOT NULL,
  actors text[] NOT NULL,
  tools text[] NOT NULL,
  calls_per_minute integer NOT NULL,
  max_pending integer NOT NULL,
  created_at timestamp(3) with time zone NOT NULL,
  last_used_at timestamp(3) with time zone,
  expires_at timestamp(3) with time zone,
  replaced_by text COLLATE "C",
  revoked_at timestamp(3) with time zone
);
ALTER TABLE counterfoil.keys ADD CONSTRAINT keys_one_per_secret UNIQUE (secret_digest);
ALTER TABLE counterfoil.keys ADD CONSTRAINT keys_tenant_id_pk PRIMARY KEY (tenant, id);
ALTER TABLE counterfoil.keys ADD CONSTRAINT keys_tenant_tenants_slug_fk FOREIGN KEY (tenant) REFERENCES counterfoil.tenants(slug);
CREATE TRIGGER keys_keep_their_grant BEFORE DELETE OR UPDATE OF tenant, id, name, secret_digest, abilities, actors, tools, calls_per_minute, max_pending OR TRUNCATE ON counterfoil.keys FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.refuse();
CREATE TRIGGER keys_stay_revoked BEFORE UPDATE ON counterfoil.keys FOR EACH ROW WHEN ((old.revoked_at IS NOT NULL)) EXECUTE FUNCTION counterfoil.refuse();

CREATE TABLE counterfoil.lineage (
  is_only boolean NOT NULL DEFAULT true,
  id uuid NOT NULL DEFAULT gen_random_uuid(),
  home text NOT NULL,
  timeline text NOT NULL,
  losses integer NOT NULL DEFAULT 0,
  epoch text,
  anchor text
);
ALTER TABLE counterfoil.lineage ADD CONSTRAINT lineage_has_one_row CHECK (is_only);
ALTER TABLE counterfoil.lineage ADD CONSTRAINT lineage_pkey PRIMARY KEY (is_only);
CREATE TRIGGER lineage_commit_durably BEFORE INSERT ON counterfoil.lineage FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.commit_durably();

CREATE TABLE counterfoil.mailers (
  sender text COLLATE "C" NOT NULL,
  seen_at timestamp(3) with time zone NOT NULL
);
ALTER TABLE counterfoil.mailers ADD CONSTRAINT mailers_pkey PRIMARY KEY (sender);

CREATE TABLE counterfoil.memberships (
  tenant text COLLATE "C" NOT NULL,
  user_id text NOT NULL,
  roles text[] NOT NULL,
  groups text[] NOT NULL,
  active boolean NOT NULL DEFAULT true,
  wants_mail boolean NOT NULL DEFAULT true
);
ALTER TABLE counterfoil.memberships ADD CONSTRAINT memberships_tenant_tenants_slug_fk FOREIGN KEY (tenant) REFERENCES counterfoil.tenants(slug);
ALTER TABLE counterfoil.memberships ADD CONSTRAINT memberships_tenant_user_id_pk PRIMARY KEY (tenant, user_id);
ALTER TABLE counterfoil.memberships ADD CONSTRAINT memberships_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES counterfoil.users(id);
CREATE INDEX memberships_by_user ON counterfoil.memberships USING btree (user_id);

CREATE TABLE counterfoil.migrations (
  "position" integer NOT NULL,
  digest text NOT NULL,
  applied_at timestamp with time zone NOT NULL DEFAULT now()
);
ALTER TABLE counterfoil.migrations ADD CONSTRAINT migrations_pkey PRIMARY KEY ("position");

CREATE TABLE counterfoil.nonces (
  tenant text COLLATE "C" NOT NULL,
  user_id text NOT NULL,
  nonce text COLLATE "C" NOT NULL,
  expires_at timestamp(3) with time zone NOT NULL
);
ALTER TABLE counterfoil.nonces ADD CONSTRAINT nonces_tenant_tenants_slug_fk FOREIGN KEY (tenant) REFERENCES counterfoil.tenants(slug);
ALTER TABLE counterfoil.nonces ADD CONSTRAINT nonces_tenant_user_id_nonce_pk PRIMARY KEY (tenant, user_id, nonce);
ALTER TABLE counterfoil.nonces ADD CONSTRAINT nonces_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES counterfoil.users(id);

CREATE TABLE counterfoil.passes (
  tenant text COLLATE "C" NOT NULL,
  tool text COLLATE "C" NOT NULL
);
ALTER TABLE counterfoil.passes ADD CONSTRAINT passes_tenant_tenants_slug_fk FOREIGN KEY (tenant) REFERENCES counterfoil.tenants(slug);
ALTER TABLE counterfoil.passes ADD CONSTRAINT passes_tenant_tool_pk PRIMARY KEY (tenant, tool);

CREATE TABLE counterfoil.passkeys (
  tenant text COLLATE "C" NOT NULL,
  id text COLLATE "C" NOT NULL,
  created_at timestamp(3) with time zone NOT NULL,
  user_id text NOT NULL,
  name text NOT NULL,
  public_key text NOT NULL,
  counter bigint NOT NULL,
  removed_at timestamp(3) with time zone
);
ALTER TABLE counterfoil.passkeys ADD CONSTRAINT passkeys_tenant_id_pk PRIMARY KEY (tenant, id);
ALTER TABLE counterfoil.passkeys ADD CONSTRAINT passkeys_tenant_tenants_slug_fk FOREIGN KEY (tenant) REFERENCES counterfoil.tenants(slug);
ALTER TABLE counterfoil.passkeys ADD CONSTRAINT passkeys_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES counterfoil.users(id);

CREATE TABLE counterfoil.policies (
  tenant text COLLATE "C" NOT NULL,
  version integer NOT NULL,
  source text NOT NULL,
  rules text NOT NULL,
  author jsonb NOT NULL,
  created_at timestamp(3) with time zone NOT NULL
);
ALTER TABLE counterfoil.policies ADD CONSTRAINT policies_tenant_tenants_slug_fk FOREIGN KEY (tenant) REFERENCES counterfoil.tenants(slug);
ALTER TABLE counterfoil.policies ADD CONSTRAINT policies_tenant_version_pk PRIMARY KEY (tenant, version);
CREATE TRIGGER policies_are_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON counterfoil.policies FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.refuse();

CREATE TABLE counterfoil.receipts (
  tenant text COLLATE "C" NOT NULL,
  id text COLLATE "C" NOT NULL,
  actor text COLLATE "C" NOT NULL,
  tool text COLLATE "C" NOT NULL,
  fingerprint text COLLATE "C" NOT NULL,
  request_id text COLLATE "C" NOT NULL,
  approved_by text[] NOT NULL,
  later_terms jsonb,
  by_policy boolean NOT NULL DEFAULT false,
  state text NOT NULL DEFAULT 'unused'::text,
  issued_at timestamp(3) with time zone NOT NULL,
  expires_at timestamp(3) with time zone NOT NULL,
  closed_at timestamp(3) with time zone,
  key_id text COLLATE "C",
  attempt_id uuid,
  presented_tool text COLLATE "C",
  presented_args text,
  revoke_comment text,
  outcome text,
  outcome_due_at timestamp(3) with time zone,
  outcome_detail text,
  settled_by text,
  settle_note text
);
ALTER TABLE counterfoil.receipts ADD CONSTRAINT receipts_are_by_people_or_policy CHECK (((cardinality(approved_by) > 0) <> by_policy));
ALTER TABLE counterfoil.receipts ADD CONSTRAINT receipts_closed_has_a_time CHECK (((state = 'unused'::text) = (closed_at IS NULL)));
ALTER TABLE counterfoil.receipts ADD CONSTRAINT receipts_consumed_has_a_key CHECK (((state = 'consumed'::text) = (key_id IS NOT NULL)));
ALTER TABLE counterfoil.receipts ADD CONSTRAINT receipts_consumed_has_or_awaits_an_outcome CHECK ((num_nonnulls(outcome, outcome_due_at) = ((state = 'consumed'::text))::integer));
ALTER TABLE counterfoil.receipts ADD CONSTRAINT receipts_consumed_in_time CHECK (((state <> 'consumed'::text) OR ((issued_at <= closed_at) AND (closed_at < expires_at))));
ALTER TABLE counterfoil.receipts ADD CONSTRAINT receipts_invalidated_keeps_the_action CHECK (((state = 'invalidated'::text) = (presented_tool IS NOT NULL)));
ALTER TABLE counterfoil.receipts ADD CONSTRAINT receipts_of_a_request FOREIGN KEY (tenant, request_id) REFERENCES counterfoil.requests(tenant, id);
ALTER TABLE counterfoil.receipts ADD CONSTRAINT receipts_outcome_is_known CHECK ((outcome = ANY (ARRAY['succeeded'::text, 'failed'::text, 'errored'::text, 'unknown'::text])));
ALTER TABLE counterfoil.receipts ADD CONSTRAINT receipts_state_is_known CHECK ((state = ANY (ARRAY['unused'::text, 'consumed'::text, 'invalidated'::text, 'expired'::text, 'revoked'::text])));
ALTER TABLE counterfoil.receipts ADD CONSTRAINT receipts_tenant_id_pk PRIMARY KEY (tenant, id);
CREATE INDEX receipts_by_fingerprint ON counterfoil.receipts USING btree (fingerprint, issued_at);
CREATE INDEX receipts_due ON counterfoil.receipts USING btree (expires_at) WHERE (closed_at IS NULL);
CREATE INDEX receipts_fruitless ON counterfoil.receipts USING btree (tenant, state, request_id) WHERE ((state = ANY (ARRAY['invalidated'::text, 'expired'::text, 'revoked'::text])) OR (outcome = 'failed'::text));
CREATE UNIQUE INDEX receipts_one_per_attempt ON counterfoil.receipts USING btree (tenant, actor, attempt_id) WHERE (attempt_id IS NOT NULL);
CREATE UNIQUE INDEX receipts_one_per_request ON counterfoil.receipts USING btree (tenant, request_id) WHERE (request_id IS NOT NULL);
CREATE INDEX receipts_outcome_due ON counterfoil.receipts USING btree (outcome_due_at) WHERE (outcome_due_at IS NOT NULL);
CREATE INDEX receipts_outcome_errored ON counterfoil.receipts USING btree (tenant, request_id) WHERE (outcome = 'errored'::text);
CREATE INDEX receipts_outcome_unknown ON counterfoil.receipts USING btree (tenant, id) WHERE (outcome = 'unknown'::text);
CREATE INDEX receipts_unused ON counterfoil.receipts USING btree (fingerprint, issued_at) WHERE (state = 'unused'::text);
CREATE TRIGGER receipts_await_indexing AFTER UPDATE OF presented_args ON counterfoil.receipts FOR EACH ROW WHEN ((new.presented_args IS NOT NULL)) EXECUTE FUNCTION counterfoil.queue_presented();
CREATE TRIGGER receipts_closing_is_only_erased BEFORE UPDATE OF presented_args, revoke_comment ON counterfoil.receipts FOR EACH ROW WHEN ((old.state <> 'unused'::text)) EXECUTE FUNCTION counterfoil.refuse_unless_erasing('presented_args', 'revoke_comment');
CREATE TRIGGER receipts_keep_a_final_outcome BEFORE UPDATE OF outcome, outcome_due_at, settled_by ON counterfoil.receipts FOR EACH ROW WHEN (((old.outcome <> 'unknown'::text) OR ((old.outcome IS NOT NULL) AND (new.outcome IS NULL)))) EXECUTE FUNCTION counterfoil.refuse();
CREATE TRIGGER receipts_keep_their_terms BEFORE DELETE OR UPDATE OF tenant, id, request_id, actor, tool, fingerprint, approved_by, by_policy, issued_at, expires_at OR TRUNCATE ON counterfoil.receipts FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.refuse();
CREATE TRIGGER receipts_report_is_only_erased BEFORE UPDATE OF outcome_detail, settle_note ON counterfoil.receipts FOR EACH ROW WHEN (((old.outcome_due_at IS NULL) AND (old.outcome IS DISTINCT FROM 'unknown'::text))) EXECUTE FUNCTION counterfoil.refuse_unless_erasing('outcome_detail', 'settle_note');
CREATE TRIGGER receipts_stay_closed BEFORE UPDATE OF state, closed_at, key_id, attempt_id, later_terms, presented_tool ON counterfoil.receipts FOR EACH ROW WHEN ((old.state <> 'unused'::text)) EXECUTE FUNCTION counterfoil.refuse();

CREATE TABLE counterfoil.requests (
  tenant text COLLATE "C" NOT NULL,
  id text COLLATE "C" NOT NULL,
  actor text COLLATE "C" NOT NULL,
  tool text COLLATE "C" NOT NULL,
  fingerprint text COLLATE "C" NOT NULL,
  canonical_args text STORAGE e,
  reason text,
  idempotency_digest text COLLATE "C",
  approvers text[],
  key_id text COLLATE "C",
  rule text,
  policy_version integer NOT NULL,
  terms jsonb,
  denial text,
  blocked text,
  passkey_failures text[] NOT NULL DEFAULT '{}'::text[],
  receipt_ttl_seconds integer NOT NULL,
  state text NOT NULL DEFAULT 'pending'::text,
  created_at timestamp(3) with time zone NOT NULL,
  expires_at timestamp(3) with time zone NOT NULL,
  closed_at timestamp(3) with time zone,
  erased_at timestamp(3) with time zone
);
ALTER TABLE counterfoil.requests ADD CONSTRAINT requests_approved_in_time CHECK (((state <> 'approved'::text) OR (closed_at < expires_at)));
ALTER TABLE counterfoil.requests ADD CONSTRAINT requests_closed_has_a_time CHECK (((state = 'pending'::text) = (closed_at IS NULL)));
ALTER TABLE counterfoil.requests ADD CONSTRAINT requests_have_arguments_until_erased CHECK (((erased_at IS NULL) = (canonical_args IS NOT NULL)));
ALTER TABLE counterfoil.requests ADD CONSTRAINT requests_pending_has_terms CHECK (((state <> 'pending'::text) OR (terms IS NOT NULL)));
ALTER TABLE counterfoil.requests ADD CONSTRAINT requests_state_is_known CHECK ((state = ANY (ARRAY['pending'::text, 'approved'::text, 'rejected'::text, 'cancelled'::text, 'expired'::text])));
ALTER TABLE counterfoil.requests ADD CONSTRAINT requests_tenant_id_pk PRIMARY KEY (tenant, id);
CREATE INDEX requests_by_policy ON counterfoil.requests USING btree (tenant, id) WHERE ((terms IS NULL) OR (denial IS NOT NULL));
CREATE INDEX requests_due ON counterfoil.requests USING btree (expires_at) WHERE (closed_at IS NULL);
CREATE UNIQUE INDEX requests_one_per_idempotency_key ON counterfoil.requests USING btree (tenant, actor, idempotency_digest) WHERE (idempotency_digest IS NOT NULL);
CREATE INDEX requests_pending ON counterfoil.requests USING btree (tenant, id) WHERE (state = 'pending'::text);
CREATE INDEX requests_pending_by_action ON counterfoil.requests USING btree (fingerprint) WHERE (state = 'pending'::text);
CREATE INDEX requests_pending_by_key ON counterfoil.requests USING btree (key_id) WHERE ((state = 'pending'::text) AND (key_id IS NOT NULL));
CREATE INDEX requests_rejected ON counterfoil.requests USING btree (tenant, actor, split_part(tool, '@'::text, 1), id) WHERE (state = 'rejected'::text);
CREATE INDEX requests_turned_down ON counterfoil.requests USING btree (tenant, state, id) WHERE (state = ANY (ARRAY['rejected'::text, 'cancelled'::text, 'expired'::text]));
CREATE TRIGGER requests_are_only_erased BEFORE UPDATE OF canonical_args, reason, erased_at ON counterfoil.requests FOR EACH ROW WHEN (((old.erased_at IS NOT NULL) OR (new.erased_at IS NULL) OR (num_nonnulls(new.canonical_args, new.reason) > 0) OR (NOT counterfoil.is_finished(old.tenant, old.id)))) EXECUTE FUNCTION counterfoil.refuse();
CREATE TRIGGER requests_are_snapshots BEFORE DELETE OR UPDATE OF tenant, id, actor, tool, fingerprint, idempotency_digest, approvers, key_id, created_at OR TRUNCATE ON counterfoil.requests FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.refuse();
CREATE TRIGGER requests_await_indexing AFTER INSERT ON counterfoil.requests REFERENCING NEW TABLE AS proposed FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.queue_proposed();
CREATE TRIGGER requests_never_live_longer BEFORE UPDATE ON counterfoil.requests FOR EACH ROW WHEN (((new.expires_at > old.expires_at) OR (new.receipt_ttl_seconds > old.receipt_ttl_seconds))) EXECUTE FUNCTION counterfoil.refuse();
CREATE TRIGGER requests_stay_closed BEFORE UPDATE OF rule, policy_version, terms, denial, blocked, passkey_failures, receipt_ttl_seconds, state, expires_at, closed_at ON counterfoil.requests FOR EACH ROW WHEN ((old.state <> 'pending'::text)) EXECUTE FUNCTION counterfoil.refuse();

CREATE TABLE counterfoil.search_backlog (
  tenant text COLLATE "C" NOT NULL,
  request_id text COLLATE "C" NOT NULL
);
ALTER TABLE counterfoil.search_backlog ADD CONSTRAINT search_backlog_tenant_request_id_pk PRIMARY KEY (tenant, request_id);

CREATE TABLE counterfoil.search_entries (
  tenant text COLLATE "C" NOT NULL,
  request_id text COLLATE "C" NOT NULL,
  facets text[] NOT NULL,
  words text COLLATE "C" NOT NULL,
  summary text
);
ALTER TABLE counterfoil.search_entries ADD CONSTRAINT search_entries_tenant_request_id_pk PRIMARY KEY (tenant, request_id);
CREATE INDEX search_entries_by_term ON counterfoil.search_entries USING gin (((facets || string_to_array(words, ' '::text)))) WITH (gin_pending_list_limit='512');

CREATE TABLE counterfoil.search_rebuilds (
  tenant text COLLATE "C" NOT NULL,
  queued_through text COLLATE "C" NOT NULL DEFAULT ''::text
);
ALTER TABLE counterfoil.search_rebuilds ADD CONSTRAINT search_rebuilds_pkey PRIMARY KEY (tenant);

CREATE TABLE counterfoil.servers (
  id uuid NOT NULL,
  state text NOT NULL,
  beat bigint NOT NULL,
  seen_at timestamp(3) with time zone NOT NULL,
  epoch text
);
ALTER TABLE counterfoil.servers ADD CONSTRAINT servers_have_a_state CHECK ((state = ANY (ARRAY['running'::text, 'stopped'::text, 'gone'::text])));
ALTER TABLE counterfoil.servers ADD CONSTRAINT servers_pkey PRIMARY KEY (id);
CREATE INDEX servers_not_gone ON counterfoil.servers USING btree (state) WHERE (state <> 'gone'::text);
CREATE TRIGGER servers_commit_durably BEFORE INSERT OR UPDATE ON counterfoil.servers FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.commit_durably();

CREATE TABLE counterfoil.sessions (
  id text NOT NULL,
  created_at timestamp(3) with time zone NOT NULL DEFAULT now(),
  updated_at timestamp(3) with time zone NOT NULL DEFAULT now(),
  user_id text NOT NULL,
  token text NOT NULL,
  expires_at timestamp(3) with time zone NOT NULL,
  ip_address text,
  user_agent text,
  ended_in text[] NOT NULL DEFAULT '{}'::text[]
);
ALTER TABLE counterfoil.sessions ADD CONSTRAINT sessions_one_per_token UNIQUE (token);
ALTER TABLE counterfoil.sessions ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);
ALTER TABLE counterfoil.sessions ADD CONSTRAINT sessions_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES counterfoil.users(id);
CREATE INDEX sessions_by_user ON counterfoil.sessions USING btree (user_id);
CREATE TRIGGER sessions_commit_durably BEFORE INSERT OR DELETE ON counterfoil.sessions FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.commit_durably();

CREATE TABLE counterfoil.setup_links (
  token_digest text COLLATE "C" NOT NULL,
  expires_at timestamp(3) with time zone NOT NULL
);
ALTER TABLE counterfoil.setup_links ADD CONSTRAINT setup_links_pkey PRIMARY KEY (token_digest);

CREATE TABLE counterfoil.tallies (
  tenant text COLLATE "C" NOT NULL,
  starts_at timestamp(3) with time zone NOT NULL,
  counts jsonb NOT NULL,
  waits double precision[] NOT NULL DEFAULT '{}'::double precision[]
);
ALTER TABLE counterfoil.tallies ADD CONSTRAINT tallies_tenant_starts_at_pk PRIMARY KEY (tenant, starts_at);

CREATE TABLE counterfoil.tenants (
  slug text COLLATE "C" NOT NULL,
  revision uuid NOT NULL DEFAULT gen_random_uuid(),
  clock_since bigint NOT NULL DEFAULT 0,
  retention_days integer
);
ALTER TABLE counterfoil.tenants ADD CONSTRAINT tenants_pkey PRIMARY KEY (slug);
CREATE TRIGGER tenants_keep_their_slug BEFORE DELETE OR UPDATE OF slug OR TRUNCATE ON counterfoil.tenants FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.refuse();

CREATE TABLE counterfoil.tickets (
  digest text COLLATE "C" NOT NULL,
  attempt_id uuid NOT NULL,
  tenant text COLLATE "C" NOT NULL,
  receipt_id text COLLATE "C" NOT NULL,
  request_id text COLLATE "C" NOT NULL,
  fingerprint text COLLATE "C" NOT NULL,
  key_id text COLLATE "C" NOT NULL,
  author jsonb NOT NULL,
  issued_at timestamp(3) with time zone NOT NULL,
  expires_at timestamp(3) with time zone NOT NULL
);
ALTER TABLE counterfoil.tickets ADD CONSTRAINT tickets_pkey PRIMARY KEY (digest);
CREATE INDEX tickets_by_attempt ON counterfoil.tickets USING btree (attempt_id);

CREATE TABLE counterfoil.tiles (
  tenant text COLLATE "C" NOT NULL,
  level smallint NOT NULL,
  index bigint NOT NULL,
  hashes bytea NOT NULL,
  event_ids bigint[] NOT NULL,
  last_event bigint
);
ALTER TABLE counterfoil.tiles ADD CONSTRAINT tiles_tenant_level_index_pk PRIMARY KEY (tenant, level, index);
CREATE INDEX tiles_by_event ON counterfoil.tiles USING btree (tenant, last_event) WHERE (last_event IS NOT NULL);

CREATE TABLE counterfoil.tools (
  tenant text COLLATE "C" NOT NULL,
  id text COLLATE "C" NOT NULL,
  definition text NOT NULL,
  digest text NOT NULL,
  created_at timestamp(3) with time zone NOT NULL DEFAULT now()
);
ALTER TABLE counterfoil.tools ADD CONSTRAINT tools_tenant_id_pk PRIMARY KEY (tenant, id);
ALTER TABLE counterfoil.tools ADD CONSTRAINT tools_tenant_tenants_slug_fk FOREIGN KEY (tenant) REFERENCES counterfoil.tenants(slug);
CREATE TRIGGER tools_are_immutable BEFORE DELETE OR UPDATE OR TRUNCATE ON counterfoil.tools FOR EACH STATEMENT EXECUTE FUNCTION counterfoil.refuse();

CREATE TABLE counterfoil.unsealed (
  tenant text COLLATE "C" NOT NULL,
  first_event bigint NOT NULL,
  event_ids bigint[] NOT NULL
);
ALTER TABLE counterfoil.unsealed ADD CONSTRAINT unsealed_tenant_first_event_pk PRIMARY KEY (tenant, first_event);

CREATE TABLE counterfoil.users (
  id text NOT NULL,
  created_at timestamp(3) with time zone NOT NULL DEFAULT now(),
  updated_at timestamp(3) with time zone NOT NULL DEFAULT now(),
  name text NOT NULL,
  email text NOT NULL,
  email_verified boolean NOT NULL DEFAULT false,
  image text,
  password_reset_at timestamp(3) with time zone
);
ALTER TABLE counterfoil.users ADD CONSTRAINT users_one_per_address UNIQUE (email);
ALTER TABLE counterfoil.users ADD CONSTRAINT users_pkey PRIMARY KEY (id);

CREATE TABLE counterfoil.verifications (
  id text NOT NULL,
  created_at timestamp(3) with time zone NOT NULL DEFAULT now(),
  updated_at timestamp(3) with time zone NOT NULL DEFAULT now(),
  identifier text NOT NULL,
  value text NOT NULL,
  expires_at timestamp(3) with time zone NOT NULL
);
ALTER TABLE counterfoil.verifications ADD CONSTRAINT verifications_pkey PRIMARY KEY (id);

CREATE FUNCTION counterfoil.allows(r counterfoil.receipts, presented text, approvers text[], moment timestamp with time zone) RETURNS boolean;
-- Body: f99f5d2ae2e14761f2586d81c7c81b0d

CREATE FUNCTION counterfoil.clock() RETURNS timestamp with time zone;
-- Body: 459dd550a45f1e2a98ae93a71b539a94

CREATE FUNCTION counterfoil.commit_durably() RETURNS trigger;
-- Body: 4115997906fb452dd0fe26b2d970c64f

CREATE FUNCTION counterfoil.epoch() RETURNS text;
-- Body: 7ff6168f4deb7bca627062588fed8762

CREATE FUNCTION counterfoil.fill_outbox() RETURNS trigger;
-- Body: 9a72320e781113f7ab79808052dacece

CREATE FUNCTION counterfoil.hold_receipts(slug text, attempts jsonb) RETURNS tid[];
-- Body: 2b1687e0a290810bb07b3b2230381e98

CREATE FUNCTION counterfoil.hold_revision(tenant text) RETURNS uuid;
-- Body: b96346aec4e4223247cc347efa0f6ef4

CREATE FUNCTION counterfoil.insert_decisions(slug text, known_revision uuid, not_before timestamp with time zone, server_time timestamp with time zone, rulings jsonb, OUT moment timestamp with time zone, OUT inserted text[]) RETURNS record
  SET plan_cache_mode=force_generic_plan SET enable_seqscan=off SET enable_hashjoin=off SET enable_mergejoin=off SET jit=off SET lock_timeout=30s;
-- Body: 0cb972d430e32b1b6de26c5c4f76f7dd

CREATE FUNCTION counterfoil.insert_requests(slug text, known_revision uuid, version integer, key text, not_before timestamp with time zone, proposals jsonb, args text, OUT is_current boolean, OUT moment timestamp with time zone, OUT inserted text[]) RETURNS record
  SET plan_cache_mode=force_generic_plan SET enable_seqscan=off SET enable_hashjoin=off SET enable_mergejoin=off SET jit=off SET lock_timeout=30s;
-- Body: fc011880671ee508cc619324272f717a

CREATE FUNCTION counterfoil.is_checked() RETURNS boolean;
-- Body: 74b196ca9d748007912ee385fa0a3437

CREATE FUNCTION counterfoil.is_finished(slug text, request text) RETURNS boolean;
-- Body: 85ebe4ddce11bb75e3a46b3bc9367ff1

CREATE FUNCTION counterfoil.is_frozen(slug text, actor_name text, tool_id text) RETURNS boolean;
-- Body: 18f4149c6634834e6575488d1b4ecb6b

CREATE FUNCTION counterfoil.issue_tickets(slug text, key text, event_author jsonb, not_before timestamp with time zone, attempts jsonb) RETURNS TABLE(place integer, allowed_id text)
  SET plan_cache_mode=force_generic_plan SET enable_seqscan=off SET enable_hashjoin=off SET enable_mergejoin=off SET jit=off SET lock_timeout=30s;
-- Body: b6d59ca5f2f41cc33bc56c4419f21594

CREATE FUNCTION counterfoil.key_is_live(slug text, key text) RETURNS boolean;
-- Body: 434c27cc4a037aabfb10fe9b1b5375b8

CREATE FUNCTION counterfoil.latest_event_at(of_tenant text) RETURNS timestamp with time zone
  SET plan_cache_mode=force_generic_plan SET enable_sort=off SET jit=off;
-- Body: e40184337f8fe4bdf1ad2879683b06ba

CREATE FUNCTION counterfoil.matches_freeze(name text, glob text) RETURNS boolean;
-- Body: d41d8cd98f00b204e9800998ecf8427e

CREATE FUNCTION counterfoil.may_allow(slug text, key text, not_before timestamp with time zone, moment timestamp with time zone) RETURNS boolean;
-- Body: 49f5045247fd8d7c19376e3be8e20282

CREATE FUNCTION counterfoil.may_serve(server uuid, last_beat bigint) RETURNS boolean
  SET plan_cache_mode=force_generic_plan SET enable_seqscan=off SET jit=off;
-- Body: d1f69b1c94e6eb9e157806616e6929a4

CREATE FUNCTION counterfoil.note_unsealed() RETURNS trigger;
-- Body: da3373c736ee58f8812b8f93673c2daf

CREATE FUNCTION counterfoil.queue_again(slug text, request text) RETURNS void;
-- Body: 9c587a1baa3b06ff393b4d2e1ddd4243

CREATE FUNCTION counterfoil.queue_presented() RETURNS trigger;
-- Body: 321671e560903c8c28b939fb17802f1f

CREATE FUNCTION counterfoil.queue_proposed() RETURNS trigger;
-- Body: c5227cbf215b30afb7915f5637587a9a

CREATE FUNCTION counterfoil.read_sessions(ids text[]) RETURNS TABLE(session_id text, ends_at timestamp with time zone, tenants json)
  SET plan_cache_mode=force_generic_plan SET enable_seqscan=off SET enable_hashjoin=off SET enable_mergejoin=off SET jit=off SET lock_timeout=30s;
-- Body: e195369414fac4d93d2c3fa59b3c34a2

CREATE FUNCTION counterfoil.record_events(slug text, moment timestamp with time zone, events jsonb) RETURNS void;
-- Body: ad94663e09f647062b9444d38daaada0

CREATE FUNCTION counterfoil.redeem(ticket text) RETURNS boolean SECURITY DEFINER
  SET search_path=pg_catalog, pg_temp SET enable_seqscan=off SET jit=off;
-- Body: 668cbee0b40124351fd2df7305da1bde

CREATE FUNCTION counterfoil.refuse() RETURNS trigger;
-- Body: 578379a03b9d608eed2ad27df36c9e89

CREATE FUNCTION counterfoil.refuse_unless_erasing() RETURNS trigger;
-- Body: 34d137ea7ce4a33f5cf2cc35f60b1def

CREATE FUNCTION counterfoil.report_outcomes(slug text, key text, event_author jsonb, reports jsonb) RETURNS TABLE(place integer, receipt counterfoil.receipts)
  SET plan_cache_mode=force_generic_plan SET enable_seqscan=off SET enable_hashjoin=off SET enable_mergejoin=off SET jit=off SET lock_timeout=30s;
-- Body: 2ead428305a2778678b2de9f39b92338

CREATE FUNCTION counterfoil.spend(slug text, key text, event_author jsonb, not_before timestamp with time zone, attempts jsonb) RETURNS TABLE(place integer, allowed_id text)
  SET plan_cache_mode=force_generic_plan SET enable_seqscan=off SET enable_hashjoin=off SET enable_mergejoin=off SET jit=off SET lock_timeout=30s;
-- Body: 1255429e620c2a65b498c46be5a634ea

CREATE FUNCTION counterfoil.timeline() RETURNS text;
-- Body: b1dedd6d326fff8f3ac4114fd82ee27b
