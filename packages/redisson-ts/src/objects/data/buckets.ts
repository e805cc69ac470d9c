import { CheckedCodec, type Codec } from '../../codecs/codec.ts';
import { type KeyedRequest, Pipeline } from '../../executor/pipeline.ts';
import type { RawReply } from '../../transport/ports.ts';
import { check, TEXT } from '../../transport/validation.ts';
import { type DataServices, type Entries, pairsOf, readMaster, write } from './calls.ts';

type Names = [string, ...string[]];

/** Many buckets at once, as Java's `RBuckets`. On a cluster each slot has its own command, so it is not atomic. */
export class Buckets<Value> {
  readonly #services: DataServices;
  readonly #codec: CheckedCodec<Value>;

  constructor(services: DataServices, codec: Codec<Value>) {
    this.#services = services;
    this.#codec = new CheckedCodec(codec);
  }

  /** Takes names, or lists of them. The result has those that exist, in the order given. */
  async get(...nameLists: (string | readonly string[])[]): Promise<Map<string, Value>> {
    const names = nameLists.flat();
    const groups = this.#bySlot(names);
    const replies = await this.#run(groups.map(([first, ...others]) => readMaster('MGET', first, others)));
    const found = new Map<string, RawReply>();
    for (const [index, group] of groups.entries()) {
      for (const [place, name] of group.entries()) found.set(name, (replies[index] as RawReply[])[place] ?? null);
    }
    const present = names.filter((name) => found.get(name) !== null);
    return new Map(present.map((name) => [name, this.#codec.decode(found.get(name) as RawReply)]));
  }

  async set(entries: Entries<string, Value>): Promise<void> {
    const encoded = new Map(pairsOf<string, Value>(entries).map(([name, value]) => [name, this.#codec.encode(value)]));
    const requests = this.#bySlot([...encoded.keys()]).map((group) =>
      write('MSET', group[0], group.flatMap((name) => [name, encoded.get(name) as Uint8Array]).slice(1)),
    );
    await this.#run(requests);
  }

  #bySlot(names: readonly string[]): Names[] {
    const groups = new Map<number | undefined, Names>();
    for (const name of names) {
      check("A bucket's name", name, TEXT);
      const slot = this.#services.executor.topology.slotOf(name);
      const group = groups.get(slot);
      if (group) group.push(name);
      else groups.set(slot, [name]);
    }
    return [...groups.values()];
  }

  #run(requests: KeyedRequest[]): Promise<RawReply[]> {
    return Promise.all(new Pipeline(this.#services.context, this.#services.executor).run(requests));
  }
}
