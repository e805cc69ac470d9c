import { type EventOf, type Flight, type TraceEvent, WALL_CLOCK_ORIGIN_MS } from '@slotscope/sim-core/view';
import type { TraceIndex } from '@slotscope/sim-core/why';
import { describeEvent } from '../wording/event.ts';
import { authorOf, type Level, levelOf } from './levels.ts';
import { phraseOf } from './phrases.ts';

const MARKS: Record<Level, string> = { warning: '#', notice: '*', debug: '.', command: '.', message: '.' };

/** `7001:M 15 Jan 2027 08:00:17.123 # Cluster state changed: fail`, and what that means. */
export interface LogLine {
  /** A node's port stands in for its process id. */
  source: string;
  date: string;
  time: string;
  mark: string;
  text: string;
  level: Level;
  meaning: string;
}

export type Wording = (event: TraceEvent) => LogLine;

/** Words a run's lines in the present language. */
export function wordingOf(index: TraceIndex, flights: readonly Flight[]): Wording {
  const meanings = new Map<string, string>();
  return (event) => {
    const gist = gossipGist(event, index);
    const meaning = meanings.get(gist ?? '') ?? describeEvent(event, flights);
    if (gist) meanings.set(gist, meaning);
    return lineOf(event, index, meaning);
  };
}

/** Most of a long run is the same gossip over again, and to word it is what a search would spend its time on. */
function gossipGist(event: TraceEvent, { events }: TraceIndex): string | undefined {
  if (event.type === 'member.heard') return `${event.node} ${event.member}`;
  const message = event.type === 'message.delivered' ? events[event.message] : event;
  if (message?.type !== 'message.sent' || message.label.kind !== 'bus') return undefined;
  return `${event.type} ${message.from} ${message.to} ${message.label.type}`;
}

function lineOf(event: TraceEvent, index: TraceIndex, meaning: string): LogLine {
  const startOf = (node: string): EventOf<'node.started'> | undefined =>
    index.latestOf('node.started', `role ${node}`, event.id + 1);
  const addressOf = (node: string): string => startOf(node)?.address ?? node;
  const isSentinel = (node: string): boolean => startOf(node)?.sentinel === true;
  const author = authorOf(event, index.events) ?? 'scenario';
  const role = isSentinel(author) ? 'X' : index.masterOf(author, event.id + 1) === null ? 'M' : 'S';
  const watched =
    role === 'X' ? (index.latestOf('sentinel.switched', `watch ${author}`, event.id)?.master ?? '') : undefined;
  const moment = new Date(WALL_CLOCK_ORIGIN_MS + event.at);
  const level = levelOf(event);
  return {
    source: startOf(author) ? `${addressOf(author).split(':')[1]}:${role}` : author,
    date: moment.toUTCString().slice(5, 16),
    time: moment.toISOString().slice(11, 23),
    mark: MARKS[level],
    text: phraseOf(event, { author, addressOf, isSentinel, watched }),
    level,
    meaning,
  };
}

/** As it is searched and saved: one line, whatever a key or an error holds. */
export function formatLine({ source, date, time, mark, text, meaning }: LogLine): string {
  return `${source} ${date} ${time} ${mark} ${text}  -- ${meaning}`.replace(/[\r\n]/g, ' ');
}
