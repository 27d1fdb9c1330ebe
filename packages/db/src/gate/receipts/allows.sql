-- Whether one receipt allows the presented action: the ALLOW row of the decision table. The fingerprint covers the tenant,
-- actor and tool, and the API has checked the key's scope. IS TRUE stops the planner from finding the row by an index on these
-- columns, when the caller already has its address.
CREATE OR REPLACE FUNCTION counterfoil.allows(r counterfoil.receipts, presented text, approvers text[], moment timestamptz)
RETURNS boolean LANGUAGE sql VOLATILE AS $$
  SELECT (r.state = 'unused' AND r.fingerprint = presented AND r.issued_at <= moment AND moment < r.expires_at) IS TRUE
    AND (approvers IS NULL OR r.approved_by && approvers)
    AND NOT counterfoil.is_frozen(r.tenant, r.actor, r.tool)
$$;
