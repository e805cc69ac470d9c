const MS_PER_UNIT = new Map(
  Object.entries({
    'ms msec millisecond milliseconds': 1,
    's sec secs second seconds': 1000,
    'm min mins minute minutes': 60_000,
    'h hr hour hours': 3_600_000,
  }).flatMap(([spellings, ms]) => spellings.split(' ').map((unit) => [unit, ms] as const)),
);

export const DURATION_UNITS = [...MS_PER_UNIT.keys()];

/** Rounds to the simulator's resolution, a microsecond. */
export function roundMs(ms: number): number {
  return Math.round(ms * 1000) / 1000;
}

/** The milliseconds in `250ms`, `1.5 s` or `1 min`, or undefined for anything else. Zero needs no unit. */
export function parseDuration(text: string): number | undefined {
  if (text === '0') return 0;
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?|\.\d+)\s*([a-z]+)$/.exec(text.trim().toLowerCase()) ?? [];
  const unitMs = MS_PER_UNIT.get(unit);
  return unitMs === undefined ? undefined : roundMs(Number(amount) * unitMs);
}

export function formatDuration(ms: number): string {
  return ms > 0 && ms < 1000 ? `${Math.round(ms * 10) / 10} ms` : `${Math.round(ms) / 1000} s`;
}
