/** One row of the report. One with no target is only reported. */
export type Figure = { what: string; measured: string; target?: string; isMet?: boolean };

export function percentile(values: number[], rank: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.ceil((rank / 100) * sorted.length) - 1] ?? Number.NaN;
}

export const median = (values: number[]): number => percentile(values, 50);

export const ms = (value: number): string => `${Math.round(value).toLocaleString("en-US")} ms`;

/** A time against another, of which it may be at most `most` times. */
export function ratio(what: string, value: number, base: number, most: number): Figure {
  const measured = `${(value / base).toFixed(2)}× (${ms(value)} against ${ms(base)})`;
  return { what, measured, target: `${most}×`, isMet: value <= most * base };
}

export async function inTurn<T>(count: number, work: (index: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  for (let index = 0; index < count; index++) results.push(await work(index));
  return results;
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}
