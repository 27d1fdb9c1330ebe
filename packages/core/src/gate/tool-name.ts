/** A tool's id without its `@digest` suffix: what globs match, and what people call the tool. */
export function toolName(id: string): string {
  const at = id.indexOf("@");
  return at === -1 ? id : id.slice(0, at);
}
