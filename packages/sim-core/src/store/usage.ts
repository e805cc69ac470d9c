/**
 * The 24 bits that Redis keeps with each value to choose what to evict. Under an LFU policy they are the minute of
 * the last use and a counter of 8 bits; under any other, the second of the last use.
 */
import type { Random } from '../kernel/random.ts';
import type { StoreSettings } from './settings.ts';

export interface UsageContext {
  readonly settings: StoreSettings;
  readonly random: Random;
  nowMs(): number;
}

const LRU_CLOCK_SECONDS = 2 ** 24;
const LFU_CLOCK_MINUTES = 2 ** 16;
export const MAX_FREQUENCY = 255;
/** A new key starts above zero, or it would be evicted before it could be used. */
const NEW_FREQUENCY = 5;

export const countsFrequency = (settings: StoreSettings): boolean => settings['maxmemory-policy'].endsWith('lfu');

const wrap = (value: number, period: number): number => ((value % period) + period) % period;
const lfuClock = (context: UsageContext): number => wrap(Math.floor(context.nowMs() / 60_000), LFU_CLOCK_MINUTES);

const lruClock = (context: UsageContext): number => wrap(Math.floor(context.nowMs() / 1000), LRU_CLOCK_SECONDS);

/** For a new key, or one that RESTORE gives a past. Only the part that the policy keeps counts. */
export function usageOf(context: UsageContext, idleSeconds = 0, frequency = NEW_FREQUENCY): number {
  if (countsFrequency(context.settings)) return (lfuClock(context) << 8) | frequency;
  return wrap(lruClock(context) - idleSeconds, LRU_CLOCK_SECONDS);
}

export const idleSecondsOf = (context: UsageContext, usage: number): number =>
  wrap(lruClock(context) - usage, LRU_CLOCK_SECONDS);

/** The counter, less one for each `lfu-decay-time` since the last use. */
export function frequencyOf(context: UsageContext, usage: number): number {
  const decayMinutes = context.settings['lfu-decay-time'];
  const idleMinutes = wrap(lfuClock(context) - (usage >> 8), LFU_CLOCK_MINUTES);
  return Math.max(0, (usage & MAX_FREQUENCY) - (decayMinutes === 0 ? 0 : Math.floor(idleMinutes / decayMinutes)));
}

/** The higher the counter, the less likely a use is to raise it, so 8 bits can tell a hundred uses from a million. */
export function afterUse(context: UsageContext, usage: number): number {
  if (!countsFrequency(context.settings)) return lruClock(context);
  const frequency = frequencyOf(context, usage);
  const odds = Math.max(0, frequency - NEW_FREQUENCY) * context.settings['lfu-log-factor'] + 1;
  const rises = frequency < MAX_FREQUENCY && context.random.fraction() < 1 / odds;
  return usageOf(context, 0, rises ? frequency + 1 : frequency);
}
