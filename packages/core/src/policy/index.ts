export { commandToolName, STDIN_NAME } from "./commands.ts";
export { describeOutcome, describeTerms } from "./describe.ts";
export { EMPTY_POLICY, parsePolicy, type Rule } from "./document.ts";
export { compilePolicy, type Outcome, type Policy } from "./evaluate.ts";
export { LET_THROUGH_RULE, withLetThrough } from "./let-through.ts";
export { refuseMistakes, toolsOf } from "./mistakes.ts";
export { type Asked, type Opening, open } from "./open.ts";
export { type Approval, lastOutcome, type Member, type Open, reassessPending, receiptStands } from "./reassess.ts";
export { type Known, warningForFreeze, warningsFor } from "./warnings.ts";
