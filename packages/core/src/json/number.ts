/** Splits an unsigned number literal into `digits` x 10^`exponent`, with no leading or trailing zeros. */
function toDecimal(literal: string): { digits: string; exponent: number } {
  const [mantissa = "", power = "0"] = literal.split(/e/i);
  const [whole = "", fraction = ""] = mantissa.split(".");
  const all = whole + fraction;
  const first = all.search(/[1-9]/);
  if (first === -1) return { digits: "0", exponent: 0 };
  let end = all.length;
  while (all[end - 1] === "0") end--;
  return { digits: all.slice(first, end), exponent: whole.length - end + Number(power) };
}

/** Whether an unsigned JSON number literal has the same decimal value as its canonical form. */
export function survivesCanonicalisation(literal: string): boolean {
  const value = Number(literal);
  if (String(value) === literal) return true;
  if (!Number.isFinite(value)) return false;
  const [written, kept] = [toDecimal(literal), toDecimal(String(value))];
  return written.digits === kept.digits && written.exponent === kept.exponent;
}

/** Tests divisibility in decimal, because in binary floating point 19.99 is not a multiple of 0.01. */
export function isMultipleOf(value: number, step: number): boolean {
  const [dividend, divisor] = [toDecimal(String(Math.abs(value))), toDecimal(String(step))];
  // The digits have no trailing zeros, so a value with more decimal places than the step is not a multiple.
  if (dividend.exponent < divisor.exponent) return value === 0;
  return (
    (BigInt(dividend.digits) * 10n ** BigInt(dividend.exponent - divisor.exponent)) % BigInt(divisor.digits) === 0n
  );
}
