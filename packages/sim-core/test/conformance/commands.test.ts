/** Replays conversations recorded from Redis 7.0.15 against a simulated node. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fromText, toText } from '../../src/resp/bytes.ts';
import { isArray, isError, isStatus, type Reply } from '../../src/resp/reply.ts';
import { STANDALONE, type TestConnection, World } from '../support/world.ts';

/** Without any of these, a reply must be exactly as recorded. */
interface Match {
  /** Any order, in runs of this many items. */
  unordered?: number;
  range?: [lowest: number, highest: number];
  tolerance?: number;
  errorPrefix?: string;
  /** The path to the item that the rule is for. */
  at?: number[];
}

interface Step {
  conn?: string;
  /** Absent when the step only reads what was pushed. */
  cmd?: (string | { hex: string })[];
  sendOnly?: boolean;
  sleep?: number;
  reply?: unknown;
  match?: Match;
}

const CASES: { group: string; name: string; steps: Step[] }[] = readFileSync(
  new URL('recordings/commands.jsonl', import.meta.url),
  'utf8',
)
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const NAMES = readFileSync(new URL('recordings/command-names.txt', import.meta.url), 'utf8').match(/\w+/g) ?? [];

const SETTLING_MS = 10;

function toBytes(argument: string | { hex: string }) {
  return typeof argument === 'string' ? fromText(argument) : Buffer.from(argument.hex, 'hex').toString('latin1');
}

function asRecorded(reply: Reply): unknown {
  if (typeof reply === 'string') return toText(reply) ?? { hex: Buffer.from(reply, 'latin1').toString('hex') };
  if (typeof reply === 'bigint') return { int: String(reply) };
  if (isError(reply)) return { error: toText(reply.error) };
  if (isStatus(reply)) return { status: toText(reply.status) };
  return isArray(reply) ? reply.map(asRecorded) : reply;
}

function sortedRuns(items: unknown, length: number) {
  if (!Array.isArray(items)) return items;
  return items.flatMap((_, i) => (i % length === 0 ? JSON.stringify(items.slice(i, i + length)) : [])).sort();
}

/** The recorded reply if the rule lets this one pass for it, and otherwise this one. */
function relax(reply: unknown, recorded: unknown, match: Match = {}): unknown {
  const { unordered, range, tolerance, errorPrefix, at: [index, ...deeper] = [] } = match;
  if (Array.isArray(reply) && Array.isArray(recorded)) {
    if (index !== undefined) return reply.with(index, relax(reply[index], recorded[index], { ...match, at: deeper }));
    if (tolerance) return reply.map((item, i) => relax(item, recorded[i], match));
  }
  const passes =
    (unordered && String(sortedRuns(reply, unordered)) === String(sortedRuns(recorded, unordered))) ||
    (range && typeof reply === 'number' && range[0] <= reply && reply <= range[1]) ||
    (tolerance && typeof reply === 'string' && Math.abs(Number(reply) - Number(recorded)) <= tolerance) ||
    (errorPrefix && (reply as { error?: string } | null)?.error?.startsWith(errorPrefix));
  return passes ? recorded : reply;
}

test.each(CASES.map(({ group, name, steps }) => [group, name, steps] as const))('%s: %s', (_, __, steps) => {
  const world = new World(STANDALONE);
  const connections = new Map<string, TestConnection>();
  for (const { conn = 'a', cmd, sendOnly, sleep, reply, match } of steps) {
    if (sleep) {
      world.advance(sleep);
      continue;
    }
    const connection = connections.get(conn) ?? world.connect('M');
    connections.set(conn, connection);
    if (cmd) connection.write(cmd.map(toBytes));
    if (sendOnly) continue;
    expect(relax(asRecorded(connection.read()), reply, match), JSON.stringify(cmd ?? 'read')).toEqual(reply);
  }
  world.advance(SETTLING_MS);
  expect([...connections.values()].flatMap(({ inbox }) => inbox)).toEqual([]);
});

test('a node knows each of the 183 everyday commands', () => {
  const described = new World(STANDALONE).send('M', ['COMMAND', 'INFO', ...NAMES]) as ([name: string] | null)[];
  expect(NAMES).toHaveLength(183);
  expect(described.map((row) => row?.[0].toUpperCase())).toEqual(NAMES);
});
