/** Enough backticks to hold this text as Markdown code, whatever backticks it has itself. */
export function fenceFor(text: string, shortest: number): string {
  return '`'.repeat(Math.max(shortest, ...(text.match(/`+/g) ?? []).map((run) => run.length + 1)));
}
