-- Letter case is ignored: in an emergency, a freeze that misses is worse than one that is too wide.
CREATE OR REPLACE FUNCTION counterfoil.matches_freeze(name text, glob text) RETURNS boolean LANGUAGE sql STABLE
RETURN lower(name COLLATE "default") LIKE lower(replace(regexp_replace(glob, E'[%_\\\\]', E'\\\\\\&', 'g'), '*', '%') COLLATE "default");
