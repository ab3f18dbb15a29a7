/** "A, B and 4 more". A single name past `most` is given, since counting it would save no room. */
export function inShort(names: string[], most: number, separator = ', '): string {
  const rest = names.length - most;
  return rest > 1 ? `${names.slice(0, most).join(separator)} and ${rest} more` : names.join(separator);
}
