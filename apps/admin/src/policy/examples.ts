export const EXAMPLE = `rules:
  - name: no-deletes
    tools: "*.delete"
    effect: deny
    message: Archive it instead.

  - name: large-refunds
    tools: refund.*
    when: amount > 500
    effect: ask
    groups: finance
    quorum: 2
    passkey: true

  - name: small-refunds
    tools: refund.*
    effect: allow`;

export const FIELDS: [string, string][] = [
  ["tools, actors", "Globs. Left out, any."],
  ["when", "A CEL condition on the arguments. One that cannot be evaluated denies."],
  ["effect", "deny, allow or ask."],
  ["groups, quorum", "Who, and how many."],
  ["actorApproval", "never (the default), may or must."],
  ["passkey", "true to ask for one."],
  ["requestTtlSeconds, receiptTtlSeconds", "The time to decide, and to use the approval."],
];
