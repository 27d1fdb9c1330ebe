/** Significant digits and a power of ten: equal for two spellings of one decimal value. */
function decimalValue(literal: string): string {
  const [mantissa = "", exponent = "0"] = literal.split(/e/i);
  const [whole = "", fraction = ""] = mantissa.split(".");
  const digits = whole + fraction;
  const first = digits.search(/[1-9]/);
  if (first === -1) return "0";
  let end = digits.length;
  while (digits[end - 1] === "0") end--;
  return `${digits.slice(first, end)}e${whole.length - first + Number(exponent)}`;
}

/** Whether an unsigned JSON number literal has the same decimal value as its canonical form. */
export function survivesCanonicalisation(literal: string): boolean {
  const value = Number(literal);
  const canonical = String(value);
  if (canonical === literal) return true;
  return Number.isFinite(value) && decimalValue(canonical) === decimalValue(literal);
}
