import { Random } from '../../packages/sim-core/src/kernel/random.ts';

const RELATIVE_TOLERANCE = 0.1;
const TIME_TOLERANCE_MS = 150;
const CONFIDENCE = 0.999;
const RESAMPLES = 20_000;

export type Range = readonly [low: number, high: number];

export interface Comparison {
  recorded: number;
  /** NaN if most trials did not give the metric. */
  simulated: number;
  /** Undefined for a metric that is only reported. */
  accepted: Range | undefined;
  verdict: 'ok' | 'MISS' | 'reported';
}

const ascending = (values: readonly number[]): number[] => values.toSorted((a, b) => a - b);

export function median(values: readonly number[]): number {
  const sorted = ascending(values);
  const at = (index: number): number => sorted[index] ?? Number.NaN;
  return (at(Math.floor((sorted.length - 1) / 2)) + at(Math.floor(sorted.length / 2))) / 2;
}

/** Where the median of so few trials could as well have fallen. */
function bootstrapInterval(samples: readonly number[]): Range {
  const random = new Random(1, 'bootstrap');
  const resample = (): number[] => samples.map(() => samples[random.below(samples.length)] ?? Number.NaN);
  const medians = ascending(Array.from({ length: RESAMPLES }, () => median(resample())));
  const tail = Math.round((RESAMPLES * (1 - CONFIDENCE)) / 2);
  return [medians.at(tail) ?? Number.NaN, medians.at(-1 - tail) ?? Number.NaN];
}

function acceptedRange(metric: string, samples: readonly number[]): Range {
  const middle = median(samples);
  const isTime = metric.endsWith('_ms');
  const margin = Math.max(middle * RELATIVE_TOLERANCE, isTime ? TIME_TOLERANCE_MS : 0);
  const [low, high] = isTime ? bootstrapInterval(samples) : [middle, middle];
  return [Math.max(0, Math.min(low, middle - margin)), Math.max(high, middle + margin)];
}

/** Times after healing depend on TCP's back-off, and how long the old master stays away is the experimenter's choice. */
function isOnlyReported(scenario: string, metric: string): boolean {
  const isAfterHealing = scenario.includes('partition') && /^(heal|return)_to_/.test(metric);
  return isAfterHealing || metric === 'old_master_away_ms';
}

/** A trial in which the metric never occurred, given as NaN, counts as later than any other. */
export function compare(
  scenario: string,
  metric: string,
  samples: readonly number[],
  trials: readonly number[],
): Comparison {
  const middle = median(trials.map((value) => (Number.isNaN(value) ? Number.MAX_VALUE : value)));
  const simulated = middle >= Number.MAX_VALUE / 2 ? Number.NaN : middle;
  const recorded = median(samples);
  if (isOnlyReported(scenario, metric)) return { recorded, simulated, accepted: undefined, verdict: 'reported' };
  const accepted = acceptedRange(metric, samples);
  return {
    recorded,
    simulated,
    accepted,
    verdict: accepted[0] <= simulated && simulated <= accepted[1] ? 'ok' : 'MISS',
  };
}
