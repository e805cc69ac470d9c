import { CheckedCodec, type Codec } from '../../codecs/codec.ts';
import { check, FUNCTION, TEXT } from '../../transport/validation.ts';
import { type DataServices, write } from './calls.ts';
import { deliver, listen } from './listeners.ts';

/** A channel, as Java's `RTopic`: PUBLISH and SUBSCRIBE, also on a cluster. */
export class Topic<Message> {
  readonly name: string;
  readonly #services: DataServices;
  readonly #codec: CheckedCodec<Message>;

  constructor(services: DataServices, name: string, codec: Codec<Message>) {
    check("A topic's name", name, TEXT);
    this.name = name;
    this.#services = services;
    this.#codec = new CheckedCodec(codec);
  }

  /** Returns how many clients of the node that it went to received it. */
  publish(message: Message): Promise<number> {
    return this.#services.call(() => write('PUBLISH', this.name, [this.#codec.encode(message)]), Number);
  }

  /** Resolves once it is listening, with a function that removes the listener. */
  async addListener(listener: (message: Message) => unknown): Promise<() => void> {
    check('A listener', listener, FUNCTION);
    return listen(this.#services, this.name, (bytes) => {
      void deliver(this.#services.context, this.name, () => listener(this.#codec.decode(bytes)));
    });
  }
}
