export function compareText(a: string, b: string): number {
  return a === b ? 0 : a < b ? -1 : 1;
}

/** Compares runs of digits of any length by value. An empty run is zero. */
export function compareDigits(a: string, b: string): number {
  if (a === b) return 0;
  const [left, right] = [a.replace(/^0+/, ''), b.replace(/^0+/, '')];
  return Math.sign(left.length - right.length) || compareText(left, right);
}

/** The first difference between two lists. Past the end of the shorter one, its part is undefined. */
export function compareLists<Part>(
  a: ArrayLike<Part | undefined>,
  b: ArrayLike<Part | undefined>,
  compare: (a: Part | undefined, b: Part | undefined) => number,
): number {
  for (let index = 0; index < Math.max(a.length, b.length); index++) {
    const order = compare(a[index], b[index]);
    if (order) return order;
  }
  return 0;
}

export function isDigits(text: string): boolean {
  return /^\d+$/.test(text);
}

const MAX_REMEMBERED = 50_000;

/** Parses each text once. A scan compares the same bounds with thousands of items. */
export function parsedOnce<Parsed>(parse: (text: string) => Parsed): (text: string) => Parsed {
  const parsed = new Map<string, Parsed>();
  return (text) => {
    if (parsed.size > MAX_REMEMBERED) parsed.clear();
    if (!parsed.has(text)) parsed.set(text, parse(text));
    return parsed.get(text) as Parsed;
  };
}
