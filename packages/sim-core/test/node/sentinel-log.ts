import type { TraceEvent } from '../../src/events/index.ts';
import type { World } from '../support/world.ts';

const SYNC_REFUSALS: Record<string, string> = {
  ahead: 'Requested offset for second ID',
  replid: 'Replication ID mismatch',
};

/** Subscribes to all that these Sentinels publish, which is also what a real one logs. */
export function listenTo(world: World, sentinels = ['S1', 'S2', 'S3']) {
  for (const sentinel of sentinels) world.connect(sentinel).send('PSUBSCRIBE *');
}

function logLine(world: World, event: TraceEvent): string | undefined {
  switch (event.type) {
    case 'message.sent': {
      const [kind, , channel, text] = event.label.kind === 'push' ? event.label.push : [];
      return kind === 'pmessage' ? `${event.from}: ${channel} ${text}` : undefined;
    }
    case 'node.promoted':
      return `${event.node}: MASTER MODE enabled`;
    case 'replication.following':
      return `${event.node}: REPLICAOF ${world.node(event.master).address} enabled`;
    case 'sync.partial':
      return `${event.replica}: Successful partial resynchronization with master.`;
    case 'sync.full':
      return `${event.node}: Partial resynchronization not accepted: ${SYNC_REFUSALS[event.reason]}`;
    case 'keyspace.flushed':
      return `${event.node}: MASTER <-> REPLICA sync: Flushing old data`;
    default:
      return undefined;
  }
}

/** What the servers' logs would say since time zero, merged in order. */
export function logOf(world: World): string[] {
  const start = world.events.findIndex(({ type }) => type === 'command.received');
  return world.events.slice(start).flatMap((event) => logLine(world, event) ?? []);
}
