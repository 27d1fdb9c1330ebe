-- Whether one receipt allows the presented action: the ALLOW row of the decision table. Core works out the reason for
-- any other answer. A fingerprint covers the tenant, actor and tool, so matching it also settles scope. IS TRUE keeps
-- the planner from choosing an index by these columns.
CREATE OR REPLACE FUNCTION counterfoil.allows(r counterfoil.receipts, presented text, approvers text[], moment timestamptz)
RETURNS boolean LANGUAGE sql VOLATILE AS $$
  SELECT (r.state = 'unused' AND r.fingerprint = presented AND r.issued_at <= moment AND moment < r.expires_at) IS TRUE
    AND (approvers IS NULL OR r.approved_by && approvers)
    AND NOT counterfoil.is_frozen(r.tenant, r.actor, r.tool)
$$;
