import {
  countUpTo,
  display,
  type Flight,
  formatCommand,
  formatReply,
  keyName,
  type StoredValue,
  type TraceEvent,
} from '@slotscope/sim-core/view';
import { t } from 'i18next';
import { wordOutcome } from '../i18n/simulator.ts';
import { flightCaption } from './flight.ts';
import { cutShort, formatDuration, formatRuns, hostName } from './format.ts';
import { listNames } from './names.ts';

const HOST_FIELDS = ['app', 'from', 'to', 'host'];
const NAME_LISTS = ['voters', 'reporters', 'agreeing'];
const LONGEST_QUOTE = 80;

export function flightById(flights: readonly Flight[], id: number): Flight | undefined {
  const flight = flights[countUpTo(flights, (candidate) => candidate.id, id) - 1];
  return flight?.id === id ? flight : undefined;
}

/** The message that an event sends or delivers. */
export function flightOf(event: TraceEvent, flights: readonly Flight[]): Flight | undefined {
  return flightById(flights, event.type === 'message.delivered' ? event.message : event.id);
}

/** An event in plain words. */
export function describeEvent(event: TraceEvent, flights: readonly Flight[]): string {
  const flight = flightOf(event, flights);
  const fields = flight ? { from: flight.from, to: flight.to, caption: quote(flightCaption(flight)) } : event;
  const worded = Object.entries(fields).map(([name, value]) => [name, wordField(name, value)]);
  return t(`event.${event.type.replace('.', '-')}`, {
    context: variantOf(event) || undefined,
    replace: { ...Object.fromEntries(worded), ...keyOf(event), ...lockOf(event), ...phrasesOf(event) },
  });
}

function keyOf(event: TraceEvent): { key?: string } {
  return 'db' in event && event.key !== undefined ? { key: keyName({ key: event.key, db: event.db }) } : {};
}

/** Names the part of a lock that the event is about: one side, or one node's share. */
function lockOf(event: TraceEvent): { lock?: string } {
  if (!('lock' in event && 'kind' in event)) return {};
  const { lock, kind } = event;
  if ('on' in event) return { lock: t('kind.part.node', { lock, node: event.on }) };
  return kind === 'read' || kind === 'write' ? { lock: t(`kind.part.${kind}`, { lock }) } : {};
}

function wordField(name: string, value: unknown): unknown {
  if (typeof value === 'string' && HOST_FIELDS.includes(name)) return hostName(value);
  if (typeof value === 'number' && name.endsWith('Ms')) return formatDuration(value);
  return Array.isArray(value) && NAME_LISTS.includes(name) ? listNames(value) : value;
}

function quote(text: string): string {
  return cutShort(text, LONGEST_QUOTE);
}

export function storedText(value: StoredValue): string {
  return quote(display(String(value ?? 'nil')));
}

/** What a message needs that is no single field. */
function phrasesOf(event: TraceEvent): Record<string, string> {
  switch (event.type) {
    case 'step.answered':
      return { argv: quote(formatCommand(event.argv)), reply: quote(formatReply(event.reply).join(' ')) };
    case 'store.created':
    case 'store.read':
      return { value: storedText(event.value) };
    case 'store.written':
      return { value: storedText(event.value), previous: storedText(event.previous) };
    case 'step.failed':
      return { error: wordOutcome(event.error) };
    case 'command.replied':
      return { reply: quote(formatReply(event.reply).join(' ')) };
    case 'command.received':
      return { command: `${event.command} ${event.key ?? ''}`.trim() };
    case 'request.started':
      return { operation: t(`caption.${event.operation}`) };
    case 'connection.opened':
    case 'connection.closed':
      return { use: t(`use.${event.use}`) };
    case 'key.written':
      return event.expiresAt === null ? {} : { ttl: formatDuration(Math.ceil(event.expiresAt - event.at)) };
    case 'disk.loaded':
      return { file: event.file.toUpperCase() };
    case 'slot.assigned': {
      const runs = event.slots.map(([first, last]) => ({ first, last, node: event.node }));
      const count = runs.reduce((total, { first, last }) => total + last - first + 1, 0);
      return { slots: t('why.slots', { count, slots: quote(formatRuns(runs)) }) };
    }
    default:
      return {};
  }
}

/** Picks among an event type's messages. With no message of that name, the plain one is used. */
function variantOf(event: TraceEvent): string | false | undefined {
  switch (event.type) {
    case 'step.fired':
      return event.action;
    case 'hold.ended':
      return event.end;
    case 'lock.acquired':
      return event.kind === 'semaphore' ? event.kind : !event.watchdog && 'lease';
    case 'lock.released':
      return event.holdCount > 0 && event.kind !== 'semaphore' ? 'partly' : event.kind;
    case 'lock.waiting':
    case 'hold.began':
      return event.kind;
    case 'request.started':
      return event.operation === 'lock.renew' && 'renewal';
    case 'request.finished':
      return event.error !== undefined && 'error';
    case 'node.started':
      return !event.sentinel && (event.master === null ? 'master' : 'replica');
    case 'member.changed':
    case 'sentinel.instructed':
      return event.master !== null && 'replica';
    case 'command.received':
      return event.app !== undefined && 'app';
    case 'command.replied':
      return event.command === 'WAIT' && event.reply === 0 && 'unconfirmed';
    case 'key.written':
      return event.expiresAt !== null && 'ttl';
    case 'key.deleted':
      return event.slotLost && 'slot';
    case 'disk.loaded':
      return event.file;
    case 'slot.assigned':
      return event.owner === null ? 'off' : event.owner === event.node && 'own';
    case 'sentinel.elected':
      return event.voters.length === 0 && 'forced';
    case 'node.reported':
      return !event.stands && 'off';
    case 'store.read':
    case 'store.written':
      return event.token !== undefined && 'token';
    case 'link.slowed':
      return event.latencyMs === null && 'off';
    case 'backlog.changed':
      return event.sizeBytes === 0 && 'off';
    case 'replication.link':
      return !event.up && 'off';
    case 'cluster.state':
      return !event.ok && 'off';
    case 'sentinel.tilt':
      return !event.on && 'off';
    default:
      return 'reason' in event ? event.reason : 'via' in event && event.via;
  }
}
