import { CheckedCodec, type Codec } from '../../codecs/codec.ts';
import { numberCodec } from '../../codecs/codecs.ts';
import type { KeyedRequest } from '../../executor/pipeline.ts';
import { defineScript } from '../../executor/script.ts';
import { ignore } from '../../transport/errors.ts';
import type { RawReply } from '../../transport/ports.ts';
import { textOf } from '../../transport/replies.ts';
import {
  type DataServices,
  type Entries,
  evaluate,
  isPositive,
  listOf,
  pairsOf,
  read,
  readMaster,
  write,
} from './calls.ts';
import { DataObject } from './data-object.ts';

/** Returns a field's value from before a command. ARGV: the command, the field and perhaps a value. */
const GET_AND = defineScript(`
local old = redis.call('hget', KEYS[1], ARGV[2])
redis.call(ARGV[1], KEYS[1], unpack(ARGV, 2))
return old`);

const SCAN_COUNT = 100;

const numbers = new CheckedCodec(numberCodec);

/** A hash, as Java's `RMap`. Keys match by their encoded bytes. */
export class RMap<Key, Value> extends DataObject implements AsyncIterable<[Key, Value]> {
  readonly #keys: CheckedCodec<Key>;
  readonly #values: CheckedCodec<Value>;

  constructor(services: DataServices, name: string, codec: Codec<Value>, keyCodec: Codec<Key>) {
    super(services, name);
    this.#keys = new CheckedCodec(keyCodec);
    this.#values = new CheckedCodec(codec);
  }

  get(key: Key): Promise<Value | null> {
    return this.call(() => read('HGET', this.name, [this.#keys.encode(key)]), this.#values.decodeOrNull);
  }

  containsKey(key: Key): Promise<boolean> {
    return this.call(() => read('HEXISTS', this.name, [this.#keys.encode(key)]), isPositive);
  }

  /** Returns the value that it replaced. */
  put(key: Key, value: Value): Promise<Value | null> {
    return this.#getAnd('hset', () => this.#encode(key, value));
  }

  /** Says whether the key is new. */
  fastPut(key: Key, value: Value): Promise<boolean> {
    return this.call(() => write('HSET', this.name, this.#encode(key, value)), isPositive);
  }

  /** Returns the value that was there and stays, or null if it put this one. */
  putIfAbsent(key: Key, value: Value): Promise<Value | null> {
    return this.#getAnd('hsetnx', () => this.#encode(key, value));
  }

  /** Returns the value that it removed. */
  remove(key: Key): Promise<Value | null> {
    return this.#getAnd('hdel', () => [this.#keys.encode(key)]);
  }

  /** Adds to a value that is stored as decimal text. An absent one is 0. */
  addAndGet(key: Key, delta: number): Promise<number> {
    return this.call(
      () => write('HINCRBYFLOAT', this.name, [this.#keys.encode(key), numbers.encode(delta)]),
      numbers.decode,
    );
  }

  /** The result has the keys that exist, in the order given. */
  getAll(keys: Iterable<Key>): Promise<Map<Key, Value>> {
    let asked: Key[];
    return this.call(
      () => {
        asked = listOf('The keys', keys);
        const fields = asked.map((key) => this.#keys.encode(key));
        return this.#unlessEmpty(read, 'HMGET', fields);
      },
      (reply) => {
        const found = new Map<Key, Value>();
        for (const [index, key] of asked.entries()) {
          const value = (reply as RawReply[])[index] ?? null;
          if (value !== null) found.set(key, this.#values.decode(value));
        }
        return found;
      },
    );
  }

  putAll(entries: Entries<Key, Value>): Promise<void> {
    return this.call(() => {
      const encoded = pairsOf<Key, Value>(entries).flatMap(([key, value]) => this.#encode(key, value));
      return this.#unlessEmpty(write, 'HSET', encoded);
    }, ignore);
  }

  readAllMap(): Promise<Map<Key, Value>> {
    return this.call(
      () => read('HGETALL', this.name),
      (reply) => new Map(this.#decodePairs(reply as RawReply[])),
    );
  }

  size(): Promise<number> {
    return this.call(() => read('HLEN', this.name), Number);
  }

  /** Reads a page at a time. An entry that is there throughout comes at least once. */
  async *[Symbol.asyncIterator](): AsyncGenerator<[Key, Value], void> {
    let cursor = '0';
    let cursorAddress: string | undefined;
    for (;;) {
      const request = readMaster('HSCAN', this.name, [cursor, 'COUNT', SCAN_COUNT]);
      const { reply, link } = await this.services.executor.run(request);
      // A cursor means something only to the node that gave it, so after a failover or a move the scan starts again.
      if (cursor !== '0' && link.address !== cursorAddress) {
        cursor = '0';
        continue;
      }
      const [next, page] = reply as [RawReply, RawReply[]];
      yield* this.#decodePairs(page);
      cursor = textOf(next);
      cursorAddress = link.address;
      if (cursor === '0') return;
    }
  }

  #encode(key: Key, value: Value): Uint8Array[] {
    return [this.#keys.encode(key), this.#values.encode(value)];
  }

  *#decodePairs(flat: readonly RawReply[]): Generator<[Key, Value]> {
    for (let index = 0; index < flat.length; index += 2) {
      yield [this.#keys.decode(flat[index] as RawReply), this.#values.decode(flat[index + 1] as RawReply)];
    }
  }

  #getAnd(commandName: string, encodeArguments: () => Uint8Array[]): Promise<Value | null> {
    return this.call(
      () => evaluate(GET_AND, [this.name], [commandName, ...encodeArguments()]),
      this.#values.decodeOrNull,
    );
  }

  /** Redis refuses these commands with no field, and a batch needs a reply for each call. */
  #unlessEmpty(request: typeof write, commandName: string, args: Uint8Array[]): KeyedRequest {
    return args.length === 0 ? read('HLEN', this.name) : request(commandName, this.name, args);
  }
}
