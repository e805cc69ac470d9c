/**
 * Registers as runs of equal ones. `00xxxxxx` is up to 64 zeros, `01xxxxxx yyyyyyyy` up to 16,384 zeros, and
 * `1vvvvvxx` up to 4 registers with a rank of up to 32. Each number is stored less one.
 */
import { CommandError } from '../../resp/reply.ts';
import { REGISTER_COUNT } from './estimate.ts';

const MAX_RANK = 32;
const MAX_RANK_RUN = 4;
const MAX_SHORT_ZERO_RUN = 64;
/** How many runs Redis looks at, around a change, for neighbours to join. */
const JOIN_ATTEMPTS = 5;

/** The runs, and a way to change their length in bytes. */
export interface Runs {
  readonly bytes: Uint8Array;
  splice(offset: number, removedBytes: number, added: readonly number[]): void;
}

const corrupted = (): CommandError => new CommandError('INVALIDOBJ Corrupted HLL object detected');

function rankAt(bytes: Uint8Array, offset: number): number {
  const byte = bytes[offset] ?? 0;
  return byte < 0x80 ? 0 : ((byte >> 2) & 0x1f) + 1;
}

const sizeAt = (bytes: Uint8Array, offset: number): number => ((bytes[offset] ?? 0) >> 6 === 1 ? 2 : 1);

function lengthAt(bytes: Uint8Array, offset: number): number {
  const byte = bytes[offset] ?? 0;
  if (byte >= 0x80) return (byte & 3) + 1;
  return (byte < 0x40 ? byte : ((byte & 0x3f) << 8) | (bytes[offset + 1] ?? 0)) + 1;
}

export function encodeRun(rank: number, length: number): number[] {
  if (length === 0) return [];
  if (rank > 0) return [0x80 | ((rank - 1) << 2) | (length - 1)];
  return length <= MAX_SHORT_ZERO_RUN ? [length - 1] : [0x40 | ((length - 1) >> 8), (length - 1) & 0xff];
}

export function decodeRuns(bytes: Uint8Array): Uint8Array {
  const registers = new Uint8Array(REGISTER_COUNT);
  let first = 0;
  for (let offset = 0; offset < bytes.length; offset += sizeAt(bytes, offset)) {
    const end = first + lengthAt(bytes, offset);
    registers.fill(rankAt(bytes, offset), first, end);
    first = end;
  }
  if (first !== REGISTER_COUNT) throw corrupted();
  return registers;
}

function joinRuns(runs: Runs, start: number): void {
  for (let offset = start, attempt = 0; offset < runs.bytes.length && attempt < JOIN_ATTEMPTS; attempt++) {
    const { bytes } = runs;
    const rank = rankAt(bytes, offset);
    const length = lengthAt(bytes, offset) + lengthAt(bytes, offset + 1);
    const canJoin = rank > 0 && rank === rankAt(bytes, offset + 1) && length <= MAX_RANK_RUN;
    if (canJoin) runs.splice(offset, 2, encodeRun(rank, length));
    else offset += sizeAt(bytes, offset);
  }
}

/** Whether the register rose. Undefined if runs cannot hold the rank, or would outgrow `maxBytes`. */
export function raiseInRuns(runs: Runs, register: number, rank: number, maxBytes: number): boolean | undefined {
  if (rank > MAX_RANK) return undefined;
  const { bytes } = runs;
  let [offset, previousOffset, first] = [0, 0, 0];
  for (; offset < bytes.length && first + lengthAt(bytes, offset) <= register; offset += sizeAt(bytes, offset)) {
    previousOffset = offset;
    first += lengthAt(bytes, offset);
  }
  if (offset >= bytes.length) throw corrupted();
  const oldRank = rankAt(bytes, offset);
  if (oldRank >= rank) return false;
  const split = [
    ...encodeRun(oldRank, register - first),
    ...encodeRun(rank, 1),
    ...encodeRun(oldRank, first + lengthAt(bytes, offset) - register - 1),
  ];
  const growthBytes = split.length - sizeAt(bytes, offset);
  if (growthBytes > 0 && bytes.length + growthBytes > maxBytes) return undefined;
  runs.splice(offset, sizeAt(bytes, offset), split);
  joinRuns(runs, previousOffset);
  return true;
}
