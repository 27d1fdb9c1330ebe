/** "fail" is for what stops the gate, or breaks one of its promises. */
export type Finding = [level: "ok" | "warn" | "fail", text: string];
