/** In percent to one decimal, rounded half away from zero. Null where there is no whole. */
export function percentOf(part: number, whole: number): string | null {
  if (whole <= 0) return null;
  const tenths = (BigInt(Math.abs(part)) * 2000n + BigInt(whole)) / (BigInt(whole) * 2n);
  return `${part < 0 && tenths ? "-" : ""}${tenths / 10n}.${tenths % 10n}`;
}

export function winRate({ won_count, lost_count }: { won_count: number; lost_count: number }): string | null {
  return percentOf(won_count, won_count + lost_count);
}

export function marginRate({ margin, revenue }: { margin: number | null; revenue: number | null }): string | null {
  return margin === null || revenue === null ? null : percentOf(margin, revenue);
}
