/** Logs a problem that cannot be returned to the host. */
export type Warn = (problem: unknown) => void;

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
