-- The ALLOW row of the decision table, and nothing else. For any other, the API finds out why. A fingerprint covers tenant,
-- actor and tool, so matching it also settles scope. IS TRUE keeps the planner from using an index on these.
CREATE OR REPLACE FUNCTION counterfoil.allows(r counterfoil.receipts, presented text, approvers text[], moment timestamptz)
RETURNS boolean LANGUAGE sql VOLATILE AS $$
  SELECT (r.state = 'unused' AND r.fingerprint = presented AND r.issued_at <= moment AND moment < r.expires_at) IS TRUE
    AND (approvers IS NULL OR r.approved_by && approvers)
    AND NOT counterfoil.is_frozen(r.tenant, r.actor, r.tool)
$$;
