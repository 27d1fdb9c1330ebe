/** As SQL: whether a commit survives a crash. Neon turns fsync off, because its storage service keeps commits in place of the disk. */
export const IS_DURABLE = `(current_setting('fsync') = 'on' or coalesce(current_setting('neon.timeline_id', true), '') <> '')`;

export const NOT_DURABLE = "PostgreSQL runs with fsync=off, so a crash could revive a spent receipt. Turn fsync on.";
