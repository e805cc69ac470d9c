import type { Codec } from '../../codecs/codec.ts';
import { stringCodec } from '../../codecs/codecs.ts';
import { AtomicLong } from './atomic-long.ts';
import { Bucket } from './bucket.ts';
import type { DataServices } from './calls.ts';
import { RMap } from './map.ts';
import { Queue } from './queue.ts';
import { Topic } from './topic.ts';

/** The objects that both a client and a batch give. Getting one sends nothing, and its codec defaults to `stringCodec`. */
export abstract class BatchableObjects {
  protected abstract readonly dataServices: DataServices;

  getBucket<Value = string>(name: string, codec?: Codec<Value>): Bucket<Value> {
    return new Bucket(this.dataServices, name, orStrings(codec));
  }

  getAtomicLong(name: string): AtomicLong {
    return new AtomicLong(this.dataServices, name);
  }

  getMap<Value = string, Key = string>(name: string, codec?: Codec<Value>, keyCodec?: Codec<Key>): RMap<Key, Value> {
    return new RMap(this.dataServices, name, orStrings(codec), orStrings(keyCodec));
  }

  getQueue<Value = string>(name: string, codec?: Codec<Value>): Queue<Value> {
    return new Queue(this.dataServices, name, orStrings(codec));
  }

  getTopic<Message = string>(name: string, codec?: Codec<Message>): Topic<Message> {
    return new Topic(this.dataServices, name, orStrings(codec));
  }
}

/** With no codec to infer it from, `Value` is its default, `string`. */
export function orStrings<Value>(codec: Codec<Value> | undefined): Codec<Value> {
  return codec ?? (stringCodec as Codec<unknown> as Codec<Value>);
}
