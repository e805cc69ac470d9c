import { fromArray } from '../../resp/bytes.ts';
import { CommandError } from '../../resp/reply.ts';
import { int64ToLittleEndian, readInt64 } from '../structures/little-endian.ts';
import { StringValue } from '../types/string.ts';
import { estimate, REGISTER_COUNT } from './estimate.ts';
import { decodeRuns, encodeRun, type Runs, raiseInRuns } from './sparse.ts';

const MAGIC = 'HYLL';
const [DENSE, SPARSE] = ['\0', '\x01'];
const COUNT_OFFSET = 8;
const HEADER_BYTES = 16;
const REGISTER_BITS = 6;
const REGISTER_MASK = 2 ** REGISTER_BITS - 1;
const DENSE_BYTES = HEADER_BYTES + (REGISTER_COUNT * REGISTER_BITS) / 8;

function readRegister(bytes: Uint8Array, register: number): number {
  const bit = register * REGISTER_BITS;
  return (((bytes[bit >> 3] ?? 0) | ((bytes[(bit >> 3) + 1] ?? 0) << 8)) >> (bit & 7)) & REGISTER_MASK;
}

function writeRegister(bytes: Uint8Array, register: number, rank: number): void {
  const bit = register * REGISTER_BITS;
  const flips = (readRegister(bytes, register) ^ rank) << (bit & 7);
  bytes[bit >> 3] = (bytes[bit >> 3] ?? 0) ^ flips;
  if (flips > 0xff) bytes[(bit >> 3) + 1] = (bytes[(bit >> 3) + 1] ?? 0) ^ (flips >> 8);
}

/**
 * A string in Redis's layout: `HYLL`, the encoding, three unused bytes, the last count (whose top bit says that it is
 * stale), and then the registers, either as runs or at six bits each.
 */
export class HyperLogLog implements Runs {
  constructor(readonly value: StringValue) {
    const start = value.slice(0, MAGIC.length + 1);
    const isValid = start === MAGIC + DENSE ? value.length === DENSE_BYTES : start === MAGIC + SPARSE;
    if (!isValid || value.length < HEADER_BYTES) {
      throw new CommandError('WRONGTYPE Key is not a valid HyperLogLog string value.');
    }
  }

  static empty(): HyperLogLog {
    const runs = fromArray(Uint8Array.from(encodeRun(0, REGISTER_COUNT)));
    return new HyperLogLog(new StringValue((MAGIC + SPARSE).padEnd(HEADER_BYTES, '\0') + runs, 'raw'));
  }

  get isDense(): boolean {
    return this.value.slice(MAGIC.length, MAGIC.length + 1) === DENSE;
  }

  /** What follows the header. */
  get bytes(): Uint8Array {
    return this.value.view().subarray(HEADER_BYTES);
  }

  get cachedCount(): bigint | undefined {
    const count = readInt64(this.value.slice(COUNT_OFFSET, HEADER_BYTES), 0);
    return count < 0n ? undefined : count;
  }

  /** One byte each. */
  registers(): Uint8Array {
    const { bytes } = this;
    if (!this.isDense) return decodeRuns(bytes);
    return new Uint8Array(REGISTER_COUNT).map((_, register) => readRegister(bytes, register));
  }

  recount(): bigint {
    const count = estimate(this.registers());
    this.value.write(COUNT_OFFSET, int64ToLittleEndian(count));
    return count;
  }

  forgetCount(): void {
    const bytes = this.value.edit();
    bytes[HEADER_BYTES - 1] = (bytes[HEADER_BYTES - 1] ?? 0) | 0x80;
  }

  /** False if the register was that high already. */
  raise(register: number, rank: number, sparseMaxBytes: number): boolean {
    const hasRisen = this.isDense ? undefined : raiseInRuns(this, register, rank, sparseMaxBytes - HEADER_BYTES);
    if (hasRisen === false) return false;
    if (hasRisen === undefined) {
      this.makeDense();
      if (readRegister(this.bytes, register) >= rank) return false;
      writeRegister(this.value.edit().subarray(HEADER_BYTES), register, rank);
    }
    this.forgetCount();
    return true;
  }

  makeDense(): void {
    if (this.isDense) return;
    const bytes = new Uint8Array(DENSE_BYTES - HEADER_BYTES);
    for (const [register, rank] of this.registers().entries()) if (rank > 0) writeRegister(bytes, register, rank);
    this.value.replace(MAGIC + DENSE + this.value.slice(MAGIC.length + 1, HEADER_BYTES) + fromArray(bytes));
  }

  splice(offset: number, removedBytes: number, added: readonly number[]): void {
    const { value } = this;
    const start = HEADER_BYTES + offset;
    const length = value.length + added.length - removedBytes;
    const bytes = value.edit(Math.max(length, value.length));
    bytes.copyWithin(start + added.length, start + removedBytes).set(added, start);
    value.edit(length);
  }
}
