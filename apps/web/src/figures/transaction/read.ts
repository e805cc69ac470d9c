import {
  type Argv,
  display,
  type EventOf,
  formatCommand,
  formatReply,
  isArray,
  isError,
  type Reply,
  type ScriptCall,
  type TraceEvent,
} from '@slotscope/sim-core/view';
import { formatValue } from '../../wording/value.ts';

type Answer = EventOf<'step.answered'>;

interface Entry {
  text: string;
  state: 'queued' | 'ran' | 'failed' | 'dropped';
  reply?: Reply;
  /** The command that a script's line came to. */
  call?: string;
}

/** One go at a transaction, from its WATCH or MULTI; or one script. */
export interface Attempt {
  client: string;
  isScript: boolean;
  /** Counts up while EXEC answers nil. */
  turn: number;
  watched: { key: string; isTripped: boolean }[];
  /** What it sent between WATCH and MULTI. */
  reads: Answer[];
  /** Undefined until MULTI. */
  queue?: Entry[];
  ending?: Answer;
  /** What other clients have sent since it began. */
  others: Answer[];
  /** Each key's value when it began. */
  before: ReadonlyMap<string, string>;
}

export const clientOf = ({ app, connection, node }: Answer): string => app ?? connection ?? `redis-cli ${node}`;

const nameOf = (argv: Argv): string => argv[0]?.toUpperCase() ?? '';
const outcomeOf = (reply: Reply): Pick<Entry, 'state' | 'reply'> => ({
  state: isError(reply) ? 'failed' : 'ran',
  reply,
});
const isNil = (reply: Reply): boolean => formatReply(reply)[0] === '(nil)';

function advance(attempt: Attempt, answer: Answer): void {
  const { argv, reply } = answer;
  const name = nameOf(argv);
  if (name === 'WATCH' && !attempt.queue) {
    attempt.watched.push(...argv.slice(1).map((key) => ({ key: display(key), isTripped: false })));
  } else if (name === 'MULTI') attempt.queue ??= [];
  else if (name === 'EXEC' || name === 'DISCARD' || (name === 'UNWATCH' && !attempt.queue)) {
    attempt.ending = answer;
    const queued = attempt.queue?.filter(({ state }) => state === 'queued') ?? [];
    for (const [index, entry] of queued.entries()) {
      Object.assign(entry, isArray(reply) ? outcomeOf(reply[index] ?? null) : { state: 'dropped' });
    }
  } else if (!attempt.queue) attempt.reads.push(answer);
  else attempt.queue.push({ text: formatCommand(argv), ...(isError(reply) ? outcomeOf(reply) : { state: 'queued' }) });
}

/** A line shows its last call. After an error, the lines beyond the last call never ran. */
function linesOf({ argv, reply }: Answer, calls: readonly ScriptCall[]): Entry[] {
  const lastLine = isError(reply) ? (calls.at(-1)?.line ?? 0) : Number.POSITIVE_INFINITY;
  const lines = display(argv[1] ?? '')
    .trimEnd()
    .split('\n');
  return lines.map((text, index) => {
    const call = calls.findLast(({ line }) => line === index + 1);
    if (call) return { text, call: formatCommand(call.argv), ...outcomeOf(call.reply) };
    return { text, state: index < lastLine ? 'ran' : 'dropped' };
  });
}

/** The latest transaction or script, and each key's value now. */
export function readAttempt(events: readonly TraceEvent[]): { attempt?: Attempt; values: Map<string, string> } {
  const values = new Map<string, string>();
  let attempt: Attempt | undefined;
  let script: { calls: readonly ScriptCall[]; before: Attempt['before'] } | undefined;
  /** The watched keys that changed since the last answer. An EXEC's own writes trip nothing. */
  let touched: string[] = [];
  for (const event of events) {
    if (event.type === 'script.ran') script = { calls: event.calls, before: new Map(values) };
    else if (event.type === 'key.written' || event.type === 'key.deleted' || event.type === 'key.expired') {
      if (event.type === 'key.written') values.set(event.key, formatValue(event.value));
      else values.delete(event.key);
      touched.push(event.key);
    } else if (event.type === 'step.answered') {
      const [client, name] = [clientOf(event), nameOf(event.argv)];
      const open = attempt?.ending ? undefined : attempt;
      const fresh = { client, turn: 1, watched: [], reads: [], others: [], before: new Map(values) };
      if (open && !(open.client === client && isArray(event.reply) && name === 'EXEC')) {
        for (const watch of open.watched) watch.isTripped ||= touched.includes(watch.key);
      }
      if (open?.client === client) advance(open, event);
      else if (!open && name === 'EVAL') {
        const queue = linesOf(event, script?.calls ?? []);
        attempt = { ...fresh, before: script?.before ?? fresh.before, isScript: true, queue, ending: event };
      } else if (!open && (name === 'WATCH' || name === 'MULTI')) {
        const isRetry = attempt?.client === client && !attempt.isScript && isNil(attempt.ending?.reply ?? 0);
        attempt = { ...fresh, isScript: false, turn: isRetry ? (attempt?.turn ?? 0) + 1 : 1 };
        advance(attempt, event);
      } else attempt?.others.push(event);
      [script, touched] = [undefined, []];
    }
  }
  return { attempt, values };
}
