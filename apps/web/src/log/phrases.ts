import { type EventOf, formatReply, type TraceEvent } from '@slotscope/sim-core/view';

const MASTER_NAME = 'mymaster';
const UNSHOWN_FIELDS = ['type', 'id', 'at', 'cause', 'source'];

/** What the log's author knew when it wrote a line. */
export interface Surroundings {
  author: string;
  addressOf(node: string): string;
  /** Set for a Sentinel: the master that it watched until now. */
  watched?: string;
  isSentinel(node: string): boolean;
}

/** The text of a line. Where Redis logs such an event, it is a short form of what Redis says. */
export function phraseOf(event: TraceEvent, around: Surroundings): string {
  const known =
    around.watched === undefined ? serverPhrase(event, around) : sentinelPhrase(event, around, around.watched);
  return known ?? [event.type, ...fieldsOf(event, around.author)].join(' ');
}

function fieldsOf(event: TraceEvent, author: string): string[] {
  const fields: string[] = [];
  for (const [name, value] of Object.entries(event)) {
    const isNoise = UNSHOWN_FIELDS.includes(name) || value === author || (name === 'owner' && 'lock' in event);
    if (!isNoise && typeof value !== 'object' && value !== undefined) fields.push(`${name}=${value}`);
  }
  if ('reply' in event) fields.push(`reply=${formatReply(event.reply)[0]}`);
  if ('label' in event) fields.push(event.label.kind === 'bus' ? event.label.type : event.label.kind);
  return fields;
}

/** Nodes go by their names here, where Redis prints 40 hex digits. */
function serverPhrase(event: TraceEvent, { addressOf }: Surroundings): string | undefined {
  switch (event.type) {
    case 'node.started':
      return 'Ready to accept connections';
    case 'node.pfail':
      return `*** NODE ${event.node} possibly failing`;
    case 'node.fail':
      return event.via === 'quorum'
        ? `Marking node ${event.node} as failing (quorum reached)`
        : `FAIL message received from ${event.reporters[0]} about ${event.node}`;
    case 'node.cleared':
      return `Node ${event.node} is reachable again`;
    case 'cluster.state':
      return `Cluster state changed: ${event.ok ? 'ok' : 'fail'}`;
    case 'election.scheduled':
      return `Election delayed for ${event.delayMs} milliseconds (rank #${event.rank})`;
    case 'election.barred':
      return 'Currently unable to failover: data too old';
    case 'election.started':
      return `Starting a failover election for epoch ${event.epoch}`;
    case 'vote.granted':
      return `Failover auth granted to ${event.candidate} for epoch ${event.epoch}`;
    case 'vote.refused':
      return `Failover auth denied to ${event.candidate}: ${event.reason}`;
    case 'election.won':
      return 'Failover election won';
    case 'failover.requested':
      return `Manual failover accepted (${event.mode})`;
    case 'failover.paused':
      return `Manual failover requested by replica ${event.replica}`;
    case 'failover.expired':
      return 'Manual failover timed out';
    case 'epoch.bumped':
      return `configEpoch set to ${event.configEpoch} (${event.reason})`;
    case 'replica.migrating':
      return `Migrating to orphaned master ${event.to}`;
    case 'node.promoted':
      return 'MASTER MODE enabled';
    case 'replication.following':
      return `Connecting to MASTER ${addressOf(event.master)}`;
    case 'replication.link':
      return event.up ? 'MASTER <-> REPLICA sync: Finished' : 'Connection with master lost';
    case 'sync.full':
      return `Full resync for replica ${addressOf(event.replica)} (${event.reason})`;
    case 'sync.partial':
      return `Partial resync accepted for ${addressOf(event.replica)}: ${event.bytes} bytes of backlog`;
    case 'replica.dropped':
      return `Connection with replica ${addressOf(event.replica)} lost (${event.reason})`;
    case 'keyspace.flushed':
      return 'Flushing old data';
    case 'rdb.saved':
      return 'DB saved on disk';
    case 'disk.loaded':
      return event.file === 'none' ? undefined : `DB loaded from ${event.file === 'rdb' ? 'disk' : 'append only file'}`;
    default:
      return undefined;
  }
}

const INSTRUCTIONS: Record<EventOf<'sentinel.instructed'>['reason'], string> = {
  failover: '+slave-reconf-sent',
  'claims-master': '+convert-to-slave',
  'wrong-master': '+fix-slave-config',
};

function sentinelPhrase(event: TraceEvent, around: Surroundings, watched: string): string | undefined {
  const endpoint = (node: string): string => around.addressOf(node).replace(':', ' ');
  const master = `${MASTER_NAME} ${endpoint(watched)}`;
  const about = (node: string): string => {
    if (node === watched) return `master ${master}`;
    const name = around.isSentinel(node) ? `sentinel ${node}` : `slave ${around.addressOf(node)}`;
    return `${name} ${endpoint(node)} @ ${master}`;
  };
  switch (event.type) {
    case 'sentinel.sdown':
      return `+sdown ${about(event.node)}`;
    case 'sentinel.odown':
      return `+odown ${about(event.node)} #quorum ${event.agreeing.length}/${event.quorum}`;
    case 'sentinel.odown-lapsed':
      return `-odown ${about(event.node)}`;
    case 'sentinel.cleared':
      return event.reason === 'reply' ? `-sdown ${about(event.node)}` : undefined;
    case 'sentinel.discovered':
      return `${event.via === 'info' ? '+slave' : '+sentinel'} ${about(event.member)}`;
    case 'sentinel.candidate':
      return `+try-failover ${about(watched)}`;
    case 'vote.granted':
      return `+vote-for-leader ${event.candidate} ${event.epoch}`;
    case 'sentinel.elected':
      return `+elected-leader ${about(watched)}`;
    case 'sentinel.selected':
      return `+selected-slave ${about(event.replica)}`;
    case 'sentinel.instructed':
      return `${event.master === null ? '+failover-state-send-slaveof-noone' : INSTRUCTIONS[event.reason]} ${about(event.target)}`;
    case 'sentinel.confirmed':
      return `+promoted-slave ${about(event.master)}`;
    case 'sentinel.switched':
      return event.via === 'start'
        ? `+monitor master ${MASTER_NAME} ${endpoint(event.master)}`
        : `+switch-master ${master} ${endpoint(event.master)}`;
    case 'sentinel.aborted':
      return `-failover-abort-${event.reason} ${about(watched)}`;
    case 'sentinel.tilt':
      return event.on ? '+tilt #tilt mode entered' : '-tilt #tilt mode exited';
    default:
      return undefined;
  }
}
