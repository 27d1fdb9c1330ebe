/** The reply schemas for the OpenAPI document. Tests check real replies against them. */

import { reasons } from "@counterfoil/core";
import { actorApprovals, denials, outcomes, receiptStates, requestStates, verdicts } from "@counterfoil/core/gate";
import { z } from "zod";

const time = z.string().meta({ format: "date-time" });
const optionalText = z.string().nullable();
const object = z.looseObject({});
const action = { actor: z.string(), tool: z.string(), fingerprint: z.string() };

export const receipt = z
  .object({
    id: z.string(),
    requestId: z.string(),
    state: z.enum(receiptStates),
    ...action,
    approvedBy: z.array(z.string()),
    byPolicy: z.boolean(),
    issuedAt: time,
    expiresAt: time,
    closedAt: time.nullable(),
    revokeComment: optionalText,
    outcome: z.enum(outcomes).nullable(),
    outcomeDetail: optionalText,
    settledBy: optionalText,
    settleNote: optionalText,
  })
  .meta({ id: "Receipt" });

const requestFields = {
  id: z.string(),
  state: z.enum(requestStates),
  ...action,
  url: z.string().describe("The review page."),
  reason: optionalText,
  approvers: z.array(z.string()).nullable(),
  rule: optionalText,
  policyVersion: z.int(),
  terms: z
    .object({
      groups: z.array(z.string()).nullable(),
      quorum: z.int(),
      actorApproval: z.enum(actorApprovals),
      passkey: z.boolean(),
    })
    .nullable(),
  denial: optionalText.describe("Why policy rejected it."),
  blocked: optionalText.describe("Why nobody can approve it as things stand."),
  receiptTtlSeconds: z.int(),
  createdAt: time,
  expiresAt: time,
  closedAt: time.nullable(),
  decisions: z.array(
    z.object({
      by: z.string(),
      decision: z.enum(verdicts),
      comment: optionalText,
      at: time,
      passkey: z.boolean(),
      voidedAt: time.nullable(),
    }),
  ),
  erasedAt: time.nullable().describe("When its arguments and comments were erased."),
  receipt: receipt.nullable(),
};

export const request = z.object(requestFields).meta({ id: "Request" });
export const requestWithArgs = z
  .object({ ...requestFields, args: object.nullable().describe("Null once erased.") })
  .meta({ id: "RequestWithArgs" });

const denial = {
  receiptId: z.string().optional(),
  changedPaths: z.array(z.string()).optional().describe("With DENY_CHANGED: where the action differs."),
  sameAttempt: z.literal(true).optional().describe("With DENY_USED: this attemptId won, and its reply was lost."),
};

export const decision = z
  .object({ decision: z.enum(["ALLOW", ...denials]).describe("Act only on ALLOW."), ...denial })
  .meta({ id: "Decision" });

export const ticket = z
  .object({
    decision: z.enum(["TICKET", ...denials]),
    ticket: z.string().optional(),
    attemptId: z.string().optional(),
    ...denial,
  })
  .meta({ id: "Ticket" });

export const closedTicket = z.object({ committed: z.boolean() }).meta({ id: "ClosedTicket" });
export const tool = z.object({ tool: z.string() }).meta({ id: "Tool" });
export const versions = z
  .array(z.object({ tool: z.string(), description: z.string().optional(), display: object.optional() }))
  .meta({ id: "ToolVersions" });
export const key = z.object({ name: z.string(), tenant: z.string() }).meta({ id: "Key" });

export const error = z
  .object({
    error: z.object({
      message: z.string().describe("What to do about it."),
      code: z.int(),
      data: z.object({
        reason: z.enum(reasons),
        state: z.string().optional(),
        retryAfterSeconds: z.int().optional(),
        code: z.string(),
        httpStatus: z.int(),
      }),
    }),
  })
  .meta({ id: "Error" });

export const declined = z
  .object({
    receiptId: z.string().nullable().describe("Null if the action has no unused approval."),
  })
  .meta({ id: "Declined" });
