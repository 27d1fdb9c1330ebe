/** What was typed into a field that takes a list, with commas between. */
export function toList(typed: string): string[] {
  return typed.split(/[,;]/).filter((entry) => entry.trim());
}
