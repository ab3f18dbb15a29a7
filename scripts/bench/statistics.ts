export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function median(values: number[]): number {
  const middle = (values.length - 1) / 2;
  const pair = values.toSorted((a, b) => a - b).slice(Math.floor(middle), Math.ceil(middle) + 1);
  return sum(pair) / pair.length;
}

/** One after another, so that no sample slows the next. */
export async function sample<T>(runs: number, measure: () => Promise<T>): Promise<T[]> {
  const samples: T[] = [];
  while (samples.length < runs) samples.push(await measure());
  return samples;
}
