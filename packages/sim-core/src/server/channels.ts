import { type Bytes, display } from '../resp/bytes.ts';
import type { Reply } from '../resp/reply.ts';
import { matchesGlob } from '../store/glob.ts';
import type { Client } from './client.ts';
import type { Publication } from './hooks.ts';
import type { Server } from './server.ts';

/** The prefix that the kind's commands and replies carry: classic channels, patterns, shard channels. */
export type ChannelKind = '' | 'p' | 's';

const NOBODY: ReadonlySet<never> = new Set();

/** A many-to-many relation, kept in order of arrival. */
class Subscriptions {
  readonly clientsByName = new Map<Bytes, Set<Client>>();
  private readonly namesByClient = new Map<Client, Set<Bytes>>();

  add(client: Client, name: Bytes): void {
    this.clientsByName.set(name, (this.clientsByName.get(name) ?? new Set<Client>()).add(client));
    this.namesByClient.set(client, (this.namesByClient.get(client) ?? new Set<Bytes>()).add(name));
  }

  remove(client: Client, name: Bytes): void {
    this.clientsByName.get(name)?.delete(client);
    this.namesByClient.get(client)?.delete(name);
    if (this.clientsOf(name).size === 0) this.clientsByName.delete(name);
    if (this.namesOf(client).size === 0) this.namesByClient.delete(client);
  }

  clientsOf(name: Bytes): ReadonlySet<Client> {
    return this.clientsByName.get(name) ?? NOBODY;
  }

  namesOf(client: Client): ReadonlySet<Bytes> {
    return this.namesByClient.get(client) ?? NOBODY;
  }
}

/** One node's pub/sub. */
export class Channels {
  private readonly kinds = { '': new Subscriptions(), p: new Subscriptions(), s: new Subscriptions() };

  constructor(private readonly server: Server) {}

  isSubscriber(client: Client): boolean {
    return this.count('', client) + this.count('s', client) > 0;
  }

  /** Returns the confirmation. */
  subscribe(kind: ChannelKind, client: Client, name: Bytes): readonly Reply[] {
    this.kinds[kind].add(client, name);
    return [`${kind}subscribe`, name, this.count(kind, client)];
  }

  /** Returns the confirmation. A null name confirms that there was nothing to leave. */
  unsubscribe(kind: ChannelKind, client: Client, name: Bytes | null): readonly Reply[] {
    if (name !== null) this.kinds[kind].remove(client, name);
    return [`${kind}unsubscribe`, name, this.count(kind, client)];
  }

  forget(client: Client): void {
    for (const subscriptions of Object.values(this.kinds)) {
      for (const name of subscriptions.namesOf(client)) subscriptions.remove(client, name);
    }
  }

  /** Ends every subscription to a shard channel, and tells its subscribers. */
  closeShardChannel(channel: Bytes): void {
    for (const client of this.kinds.s.clientsOf(channel)) client.push(this.unsubscribe('s', client, channel));
  }

  names(kind: ChannelKind, client?: Client): Bytes[] {
    return [...(client ? this.kinds[kind].namesOf(client) : this.kinds[kind].clientsByName.keys())];
  }

  subscriberCount(kind: ChannelKind, name: Bytes): number {
    return this.kinds[kind].clientsOf(name).size;
  }

  /** Delivers to this node's subscribers, and returns how many that is. */
  deliver({ channel, message, sharded }: Publication): number {
    const { trace, changes, name: node } = this.server;
    const kind = sharded ? 's' : '';
    const deliveries: [Client, Reply[]][] = [];
    for (const client of this.kinds[kind].clientsOf(channel)) {
      deliveries.push([client, [`${kind}message`, channel, message]]);
    }
    for (const [pattern, clients] of sharded ? [] : this.kinds.p.clientsByName) {
      if (!matchesGlob(pattern, channel)) continue;
      for (const client of clients) deliveries.push([client, ['pmessage', pattern, channel, message]]);
    }
    const receivers = deliveries.length;
    changes.afterwards(() => {
      const event = trace.emit({ type: 'channel.published', node, channel: display(channel), sharded, receivers });
      trace.because(event, () => {
        for (const [client, push] of deliveries) client.push(push);
      });
    });
    return receivers;
  }

  /** Shard channels are counted apart from the other two kinds. */
  private count(kind: ChannelKind, client: Client): number {
    const { '': classic, p: patterns, s: shard } = this.kinds;
    return kind === 's' ? shard.namesOf(client).size : classic.namesOf(client).size + patterns.namesOf(client).size;
  }
}
