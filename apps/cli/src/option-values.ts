// Each reads one option's text, or throws a `Refusal` that says what the option takes.
import { TOPOLOGY_KINDS } from '@slotscope/sim-core/live';
import { listWith, overLimit, parseDuration, quote } from '@slotscope/sim-core/scenario';
import type { SeedRange } from '@slotscope/sim-core/search';
import { Refusal } from './refusal.ts';

const MOST_SEEDS = 100_000;

function toSeed(text: string | undefined): number {
  return text !== undefined && /^\d+$/.test(text) && Number.isSafeInteger(Number(text)) ? Number(text) : Number.NaN;
}

export function readSeed(text: string): number {
  if (toSeed(text) >= 0) return toSeed(text);
  const remedy = text.includes('..') ? ' For a range, use --seeds.' : '';
  throw Refusal.of(`--seed takes a whole number from 0 to 2^53 - 1, not ${quote(text)}.${remedy}`);
}

export function readSeeds(text: string): SeedRange {
  const [, from, to] = /^(.*)\.\.(.*)$/.exec(text) ?? [];
  const [first, last] = [toSeed(from), toSeed(to)];
  if (!(first <= last)) throw Refusal.of(`--seeds takes a rising range such as 1..20, not ${quote(text)}.`);
  if (last - first >= MOST_SEEDS) throw Refusal.of(overLimit('seeds', MOST_SEEDS));
  return { first, last };
}

export function readTopology(text: string): string {
  const kind = TOPOLOGY_KINDS.find((known) => known === text.toLowerCase());
  if (kind) return kind;
  throw Refusal.of(`--topology takes ${listWith('or', TOPOLOGY_KINDS)}, not ${quote(text)}.`);
}

export function readCount(option: string, text: string, most: number, least = 1): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw Refusal.of(`${option} takes a whole number from ${least} to ${most}, not ${quote(text)}.`);
}

export function readMoment(text: string): number {
  const atMs = parseDuration(text);
  if (atMs !== undefined) return atMs;
  throw Refusal.of(`--at takes a time with its unit, such as 12.5s or 300ms, not ${quote(text)}.`);
}

export function readBase(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text;
  throw Refusal.of(`--base takes an address that starts with http:// or https://, not ${quote(text)}.`);
}
