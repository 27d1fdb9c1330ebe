import { randomInt } from "node:crypto";
import { z } from "zod";

export const refund = z.strictObject({
  orderId: z.string(),
  amount: z.number().positive(),
  currency: z.enum(["EUR", "USD"]),
  customer: z.strictObject({ id: z.string(), email: z.string() }),
  items: z.array(z.strictObject({ sku: z.string(), quantity: z.int().min(1) })),
  message: z.string(),
});
export type Refund = z.infer<typeof refund>;

const CAUSES = ["arrived damaged", "was never delivered", "held the wrong size", "came after the promised date"];

/** Makes a random refund, of about 300 bytes as JSON. */
export function newRefund(): Refund {
  const [order, customer] = [randomInt(1e9), randomInt(1e6)];
  return {
    orderId: `ORD-${order}`,
    amount: randomInt(100, 100_000) / 100,
    currency: order % 3 === 0 ? "USD" : "EUR",
    customer: { id: `cus_${customer}`, email: `customer${customer}@example.com` },
    items: [1, 2].map((quantity) => ({ sku: `SKU-${randomInt(10_000)}`, quantity })),
    message: `We are sorry that your parcel ${CAUSES[order % CAUSES.length]}. The money is on its way.`,
  };
}
