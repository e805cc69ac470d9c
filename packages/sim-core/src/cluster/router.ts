import type { EventId } from '../events/index.ts';
import { type Bytes, display } from '../resp/bytes.ts';
import type { Argv, ErrorReply } from '../resp/reply.ts';
import type { Client } from '../server/client.ts';
import type { Flag } from '../server/command.ts';
import type { Request, ScriptScope } from '../server/hooks.ts';
import type { Server } from '../server/server.ts';
import type { Member } from './member.ts';
import type { OpenSlots } from './open-slots.ts';
import { slotOf } from './slot-keys.ts';
import type { ClusterState } from './state.ts';
import type { ClusterTable } from './table.ts';

type Refusal = 'unserved' | 'crossslot' | 'down' | 'down-readonly';

type Redirect = { slot: number; key: Bytes; grounds: readonly EventId[] } & (
  | { type: 'redirect.moved' | 'redirect.ask'; to: Member }
  | { type: 'redirect.tryagain' }
);

const NON_LOCAL_KEY = 'ERR Script attempted to access a non local key in a cluster node';

const ERRORS: Record<Refusal, { toClient: string; toScript: string }> = {
  unserved: { toClient: 'CLUSTERDOWN Hash slot not served', toScript: NON_LOCAL_KEY },
  crossslot: { toClient: "CROSSSLOT Keys in request don't hash to the same slot", toScript: NON_LOCAL_KEY },
  down: {
    toClient: 'CLUSTERDOWN The cluster is down',
    toScript: 'ERR Script attempted to execute a command while the cluster is down',
  },
  'down-readonly': {
    toClient: 'CLUSTERDOWN The cluster is down and only accepts read commands',
    toScript: 'ERR Script attempted to execute a write command while the cluster is down and readonly',
  },
};

/** Decides whether a request runs on this node, by this node's own table. */
export class Router {
  /** Clients whose next command, or transaction, follows an ASK. */
  readonly asking = new WeakSet<Client>();
  /** Clients that accept a replica's possibly stale reads. */
  readonly readOnly = new WeakSet<Client>();
  private readonly slotOfScript = new WeakMap<ScriptScope, number>();

  constructor(
    private readonly server: Server,
    private readonly table: ClusterTable,
    private readonly state: ClusterState,
    private readonly openSlots: OpenSlots,
  ) {
    server.hooks.route.push((request) => this.route(request));
    server.hooks.afterCommand.push((client, name) => {
      if (!client.transaction && name !== 'asking') this.asking.delete(client);
    });
    server.hooks.reset.push((client) => this.readOnly.delete(client));
  }

  /** A client that waits on a key which this node no longer serves would wait for ever. */
  redirectBlockedClients(): void {
    const { table, state, openSlots, server } = this;
    server.blockedPops.refuse((key, client) => {
      if (!state.isOk) return { error: ERRORS.down.toClient };
      const slot = slotOf(key);
      const owner = table.ownerOf(slot);
      if (owner === table.myself || openSlots.importing.has(slot)) return undefined;
      if (!owner) return { error: ERRORS.unserved.toClient };
      const assignment = table.assignmentOf(slot);
      const moved = { type: 'redirect.moved', to: owner, slot, key, grounds: [assignment] } as const;
      return server.trace.because(assignment, () => this.redirect(client, moved));
    });
  }

  private route(request: Request): ErrorReply | undefined {
    const { client, script, invocations } = request;
    // `flatMap` costs more than the rest of routing.
    const keys = (invocations.length === 1 && invocations[0]?.keys) || invocations.flatMap((each) => each.keys);
    const [firstKey] = keys;
    if (firstKey === undefined) return undefined;
    const verdict = this.judge(request, firstKey, keys);
    if (!verdict) return script && this.keepToOneSlot(script, firstKey);
    if (typeof verdict === 'string') return { error: ERRORS[verdict][script ? 'toScript' : 'toClient'] };
    return script ? { error: NON_LOCAL_KEY } : this.redirect(client, verdict);
  }

  /** The first rule that matches wins, so their order is part of Redis's behaviour. */
  private judge({ client, invocations }: Request, key: Bytes, keys: Argv): Refusal | Redirect | undefined {
    const { table, openSlots, server } = this;
    const has = (flag: Flag): boolean => invocations.some(({ flags }) => flags.includes(flag));
    const slot = slotOf(key);
    const owner = table.ownerOf(slot);
    if (!owner) return 'unserved';
    const otherKeys = keys.filter((other) => other !== key);
    if (otherKeys.some((other) => slotOf(other) !== slot)) return 'crossslot';

    const areChannels = invocations[0]?.flags.includes('channels') ?? false;
    if (!this.state.isOk) {
      if (!server.config[areChannels ? 'cluster-allow-pubsubshard-when-down' : 'cluster-allow-reads-when-down'])
        return 'down';
      if (has('write')) return 'down-readonly';
    }

    const migrating = owner === table.myself ? openSlots.migrating.get(slot) : undefined;
    const importing = migrating ? undefined : openSlots.importing.get(slot);
    const isOpen = migrating !== undefined || importing !== undefined;
    if (isOpen && invocations[0]?.command.name === 'migrate') return undefined;
    const missing = isOpen && !areChannels ? keys.filter((candidate) => !this.holds(candidate)) : [];
    const [missingKey] = missing;

    if (migrating && missingKey !== undefined) {
      const departures = [...new Set(missing)].flatMap((gone) => migrating.departures.get(gone) ?? []);
      const about = { slot, key: missingKey, grounds: [migrating.event, ...departures] };
      if (missing.length < keys.length) return { type: 'redirect.tryagain', ...about };
      return { type: 'redirect.ask', to: migrating.peer, ...about };
    }
    if (importing && (this.asking.has(client) || has('asking'))) {
      if (otherKeys.length === 0 || missingKey === undefined) return undefined;
      return { type: 'redirect.tryagain', slot, key: missingKey, grounds: [importing.event] };
    }
    const readsFromReplica = (areChannels || this.readOnly.has(client)) && !has('write');
    if (owner === table.myself || (readsFromReplica && owner === table.myself.master)) return undefined;
    return { type: 'redirect.moved', to: owner, slot, key, grounds: [table.assignmentOf(slot)] };
  }

  /** Routing counts an expired key as missing, but leaves deleting it to a command. */
  private holds(key: Bytes): boolean {
    const { keyspace } = this.server;
    return keyspace.peek(key) !== undefined && !keyspace.isExpired(key);
  }

  private keepToOneSlot(script: ScriptScope, key: Bytes): ErrorReply | undefined {
    if (script.allowsCrossSlot) return undefined;
    const slot = this.slotOfScript.get(script) ?? slotOf(script.keys[0] ?? key);
    this.slotOfScript.set(script, slot);
    if (slotOf(key) === slot) return undefined;
    return { error: 'ERR Script attempted to access keys that do not hash to the same slot' };
  }

  private redirect(client: Client, redirect: Redirect): ErrorReply {
    const { trace, name: node } = this.server;
    const { slot, grounds } = redirect;
    const about = { node, ...client.origin, slot, key: display(redirect.key), grounds };
    if (redirect.type === 'redirect.tryagain') {
      trace.emit({ type: redirect.type, ...about });
      return { error: 'TRYAGAIN Multiple keys request during rehashing of slot' };
    }
    trace.emit({ type: redirect.type, ...about, to: redirect.to.name });
    return { error: `${redirect.type === 'redirect.ask' ? 'ASK' : 'MOVED'} ${slot} ${redirect.to.address}` };
  }
}
