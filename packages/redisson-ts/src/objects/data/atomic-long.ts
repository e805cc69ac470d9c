import { defineScript } from '../../executor/script.ts';
import { CodecError, ignore } from '../../transport/errors.ts';
import type { RawReply } from '../../transport/ports.ts';
import { textOf } from '../../transport/replies.ts';
import { check, type Rule } from '../../transport/validation.ts';
import { evaluate, isPositive, readMaster, write } from './calls.ts';
import { DataObject } from './data-object.ts';

type Long = bigint | number;

/** ARGV: the expected value and the new one. They stay text, since Lua's numbers have only 53 bits. */
const COMPARE_AND_SET = defineScript(`
if (redis.call('get', KEYS[1]) or '0') ~= ARGV[1] then return 0 end
redis.call('set', KEYS[1], ARGV[2])
return 1`);

const LONG: Rule = {
  expected: 'a bigint of 64 bits, or a safe whole number',
  accepts: (value) => (typeof value === 'bigint' ? BigInt.asIntN(64, value) === value : Number.isSafeInteger(value)),
};

function decimal(value: Long): string {
  check('The value', value, LONG);
  return `${value}`;
}

function toLong(reply: RawReply): bigint {
  const text = textOf(reply ?? 0);
  if (/^-?\d+$/.test(text)) return BigInt(text);
  throw new CodecError('The stored value is not a whole number', { bytes: reply as Uint8Array });
}

/** A signed 64-bit counter, as Java's `RAtomicLong`. An absent key is 0, and it is always read on the master. */
export class AtomicLong extends DataObject {
  get(): Promise<bigint> {
    return this.call(() => readMaster('GET', this.name), toLong);
  }

  set(value: Long): Promise<void> {
    return this.call(() => write('SET', this.name, [decimal(value)]), ignore);
  }

  getAndSet(value: Long): Promise<bigint> {
    return this.call(() => write('SET', this.name, [decimal(value), 'GET']), toLong);
  }

  getAndDelete(): Promise<bigint> {
    return this.call(() => write('GETDEL', this.name), toLong);
  }

  compareAndSet(expected: Long, update: Long): Promise<boolean> {
    return this.call(() => evaluate(COMPARE_AND_SET, [this.name], [decimal(expected), decimal(update)]), isPositive);
  }

  addAndGet(delta: Long): Promise<bigint> {
    return this.#add(delta, toLong);
  }

  getAndAdd(delta: Long): Promise<bigint> {
    return this.#add(delta, (reply) => toLong(reply) - BigInt(delta));
  }

  incrementAndGet(): Promise<bigint> {
    return this.addAndGet(1);
  }

  decrementAndGet(): Promise<bigint> {
    return this.addAndGet(-1);
  }

  getAndIncrement(): Promise<bigint> {
    return this.getAndAdd(1);
  }

  getAndDecrement(): Promise<bigint> {
    return this.getAndAdd(-1);
  }

  #add(delta: Long, parse: (reply: RawReply) => bigint): Promise<bigint> {
    return this.call(() => write('INCRBY', this.name, [decimal(delta)]), parse);
  }
}
