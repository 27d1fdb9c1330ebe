import { z } from "zod";
import { label, oneOf, recordId, setOf } from "../gate/fields.ts";
import { destinationKinds, topics } from "./kinds.ts";

const url = z
  .string()
  .trim()
  .max(2000, { abort: true })
  .refine(
    (text) => /^https?:\/\/\S+$/i.test(text) && URL.canParse(text),
    "must be a URL such as https://example.com/hooks/counterfoil",
  );

const events = setOf(oneOf(topics));

export const newDestination = z.strictObject({
  kind: oneOf(destinationKinds),
  name: label,
  url,
  events: events.optional(),
});
export type NewDestination = z.output<typeof newDestination>;

const destinationEdits = z.strictObject({ name: label, events }).partial();

export const destinationChange = destinationEdits.extend({ id: recordId, expected: destinationEdits.optional() });
export type DestinationChange = z.output<typeof destinationChange>;
