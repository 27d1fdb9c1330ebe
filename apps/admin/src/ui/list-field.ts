/** Splits a text field's value at commas and semicolons, and drops blank entries. */
export function toList(typed: string): string[] {
  return typed.split(/[,;]/).filter((entry) => entry.trim());
}
