export function toList(typed: string): string[] {
  return typed.split(/[,;]/).filter((entry) => entry.trim());
}
