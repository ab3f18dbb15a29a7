/** Readers for JSON that may hold anything. A value of the wrong type reads as an empty one. */
export type Fields = Record<string, unknown>;

export function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' && value !== null ? (value as Fields) : {};
}

/** A lone value stands for a list of one, so that it is not lost. */
export function itemsOf(value: unknown): unknown[] {
  return [value ?? []].flat();
}

export function objectsOf(value: unknown): Fields[] {
  return itemsOf(value).map(fieldsOf);
}

/** The day that a timestamp names, in the timestamp's own zone. Empty unless that day exists. */
export function dayOf(value: unknown): string {
  const day = typeof value === 'string' ? /^(?:19|20)\d\d-\d\d-\d\d(?!\d)/.exec(value)?.[0] : undefined;
  return day && new Date(day).toJSON()?.startsWith(day) ? day : '';
}
