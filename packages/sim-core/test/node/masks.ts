import { expect } from 'vitest';
import type { Entry, Transcript } from './transcript.ts';

export type Mask = (output: string[]) => string[];

export const replacing =
  (pattern: RegExp, replacement: string): Mask =>
  (output) =>
    output.map((line) => line.replace(pattern, replacement));

export const pingAndPongTimes = replacing(/ (0|\d{13}) (0|\d{13}) (\d+ (dis)?connected)/, ' <ping> <pong> $3');

/** Names values by the order in which they appear, so that it still shows which are equal. */
export function numbering(...known: string[]) {
  const seen = [...known];
  return (value: string) => `<${seen.includes(value) ? seen.indexOf(value) : seen.push(value) - 1}>`;
}

export function expectSame(played: Entry[], recorded: Entry[], ...masks: Mask[]) {
  const masked = ({ line, output }: Entry) => ({ line, output: masks.reduce((lines, mask) => mask(lines), output) });
  expect(recorded.length).toBeGreaterThan(0);
  expect(played.map(masked)).toEqual(recorded.map(masked));
}

export function expectReproduced(transcript: Transcript, entries: Entry[], ...masks: Mask[]) {
  const played = entries.map((entry) => transcript.play(entry));
  expectSame(played, entries, ...masks);
}

/** The recordings were made within a master's first ping period, so no PING is in their offsets. */
export const NO_STREAM_PINGS = { 'repl-ping-replica-period': '1000000000' };
