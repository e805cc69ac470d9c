import { describe, expect, test } from 'vitest';
import type { TraceEvent } from '../../src/events/index.ts';
import { MASTER_AND_REPLICAS, STANDALONE, type World } from '../support/world.ts';
import { expectSame, type Mask, NO_STREAM_PINGS, numbering, replacing } from './masks.ts';
import { type Entry, Transcript } from './transcript.ts';

const HANDSHAKE_MS = 50;
/** Long enough for a redial and the diskless delay. */
const SYNC_MS = 7000;

/** The log lines that record a decision, and the same decision in the words of `decisionOf`. */
const LOGGED_DECISIONS: [RegExp, string][] = [
  [/^Full resync requested/, 'full sync: first -1'],
  [/^Unable to partial resync.* lack of backlog \(Replica request was: (\d+)/, 'full sync: backlog $1'],
  [/^Partial resynchronization not accepted: Requested offset for second ID was (\d+)/, 'full sync: ahead $1'],
  [/^Partial resynchronization not accepted: Replication ID mismatch/, 'full sync: replid'],
  [/^Partial .* accepted. Sending (\d+) bytes of backlog starting from offset (\d+)/, 'partial sync: $1 from $2'],
  [/^Client id=.* overcoming of output buffer limits/, 'output-buffer'],
  [/^Disconnecting timedout replica/, 'timeout'],
  [/^Connection with replica \S+:(\d+) lost/, 'dropped $1'],
  [/^Connection with master lost/, 'link down'],
  [/^Successful partial resynchronization|sync: Finished with success/, 'link up'],
  [/sync: Flushing old data/, 'flushed'],
  [/^MASTER MODE enabled/, 'promoted'],
  [/^REPLICAOF \S+:(\d+) enabled/, 'following $1'],
];

function decisionOf(event: TraceEvent, world: World): string | string[] {
  const portOf = (name: string) => world.node(name).address.split(':')[1];
  switch (event.type) {
    case 'sync.full':
      return `full sync: ${event.reason}${event.reason === 'replid' ? '' : ` ${event.requestedOffset}`}`;
    case 'sync.partial':
      return `partial sync: ${event.bytes} from ${event.offset + 1}`;
    case 'replica.dropped':
      return [...(/timeout|output/.test(event.reason) ? [event.reason] : []), `dropped ${portOf(event.replica)}`];
    case 'replication.link':
      return event.up ? 'link up' : 'link down';
    case 'keyspace.flushed':
      return 'flushed';
    case 'node.promoted':
      return 'promoted';
    case 'replication.following':
      return `following ${portOf(event.master)}`;
    default:
      return [];
  }
}

/** One node's decisions in order, as logged and as traced from the event numbered `from` on. */
function decisions({ logLines, world }: Transcript, node: string, from: number) {
  const logged = logLines
    .filter((line) => line.startsWith(`${node}: `))
    .map((line) => line.slice(node.length + 2))
    .flatMap((line) =>
      LOGGED_DECISIONS.flatMap(([pattern, words]) => pattern.exec(line)?.[0].replace(pattern, words) ?? []),
    );
  const traced = world.events
    .slice(from)
    .flatMap((event) => ('node' in event && event.node === node ? decisionOf(event, world) : []));
  return { logged, traced };
}

function expectSameDecisions(transcript: Transcript, nodes: string[], from: number) {
  for (const node of nodes) {
    const { logged, traced } = decisions(transcript, node, from);
    expect(logged.length).toBeGreaterThan(0);
    expect(traced, node).toEqual(logged);
  }
}

function withNumberedIds(entries: Entry[]): Entry[] {
  const numberOf = numbering('0'.repeat(40));
  return entries.map(({ line, output }) => ({ line, output: output.map((text) => text.replace(/\w{40}/, numberOf)) }));
}

/** Plays every entry. `act` does what a `!` line says. */
function expectReplies(transcript: Transcript, act: (happening: string) => void, ...masks: Mask[]) {
  const played = transcript.entries.map((entry) => {
    if (entry.line.startsWith('!')) {
      act(entry.line.replace(/^! \[.*?\] /, ''));
      return entry;
    }
    const answered = transcript.play(entry);
    if (entry.line.includes('REPLICAOF')) transcript.world.advance(HANDSHAKE_MS);
    return answered;
  });
  expectSame(withNumberedIds(played), withNumberedIds(transcript.entries), ...masks);
}

function setMany(world: World, count: number, valueBytes: number) {
  for (let index = 0; index < count; index++) world.send('M', ['SET', `k${index}`, 'x'.repeat(valueBytes)]);
}

function cutAndHeal(world: World, happening: string) {
  const [, count] = /^(\d+) SETs of 1000-byte/.exec(happening) ?? [];
  if (count) setMany(world, Number(count), 1000);
  else if (happening.endsWith('cut apart')) world.cut('M', 'R');
  else {
    world.heal();
    world.advance(SYNC_MS);
  }
}

/** Returns the number of the first event after R was told its master. */
function joinReplica(world: World): number {
  world.join('R', 'M');
  const from = world.events.length;
  world.advance(SYNC_MS);
  return from;
}

describe.each([1, 2, 3, 4, 5])('with seed %i, and with addresses and replication ids replaced', (seed) => {
  test('"partial-resync" is reproduced whole, with nothing masked', () => {
    const transcript = new Transcript('partial-resync', STANDALONE, seed, NO_STREAM_PINGS);
    const from = joinReplica(transcript.world);
    expectReplies(transcript, (happening) => cutAndHeal(transcript.world, happening));
    expectSameDecisions(transcript, ['M', 'R'], from);
  });

  test('"backlog-overflow" is reproduced whole, with nothing masked', () => {
    const transcript = new Transcript('backlog-overflow', STANDALONE, seed, NO_STREAM_PINGS);
    joinReplica(transcript.world);
    const from = transcript.world.events.length;
    expectReplies(transcript, (happening) => cutAndHeal(transcript.world, happening));
    expectSameDecisions(transcript, ['M', 'R'], from);
  });

  test('"psync2-replid2" is reproduced whole, but for the order in which M drops its replicas', () => {
    const transcript = new Transcript('psync2-replid2', MASTER_AND_REPLICAS, seed, NO_STREAM_PINGS);
    const { world } = transcript;
    const from = world.events.length;
    // The recorded M had not yet heard, through TCP's back-off, that its replicas had closed their old connections.
    expectReplies(transcript, (happening) => (happening === 'healed' ? world.heal() : world.partition(['M'])));
    expectSameDecisions(transcript, ['R1', 'R2'], from);
    const { logged, traced } = decisions(transcript, 'M', from);
    expect(traced.toSorted()).toEqual(logged.toSorted());
    const butDrops = (decision: string) => !decision.startsWith('dropped');
    expect(traced.filter(butDrops)).toEqual(logged.filter(butDrops));
  });

  test('"replica-limits" is reproduced whole, but for seconds and for how much the frozen replica took', () => {
    const transcript = new Transcript('replica-limits', MASTER_AND_REPLICAS, seed);
    const { world } = transcript;
    const from = world.events.length;
    // The recording begins as a second replica is stopped.
    world.crash('R2');
    let cutFrom = 0;
    const act = (happening: string) => {
      if (happening.startsWith('SIGSTOP')) {
        world.freeze('R1');
        // One seed writes the recorded 20 MB. Twice the limit leads to the same decisions, at a fifth of the cost.
        setMany(world, seed === 1 ? 200 : 40, 100_000);
      } else if (happening.startsWith('SIGCONT')) {
        world.thaw('R1');
        world.advance(1000);
      } else {
        cutFrom = world.events.length;
        world.cut('M', 'R1');
      }
    };
    expectReplies(transcript, act, replacing(/seconds_ago:\d\b/, 'seconds_ago:<seconds>'));
    world.advance(63_000);
    const { logged, traced } = decisions(transcript, 'M', from);
    const requestedOffset = replacing(/backlog \d+/, 'backlog <offset>');
    expect(requestedOffset(traced)).toEqual(requestedOffset(logged));
    expectSameDecisions(transcript, ['R1'], cutFrom);
  });

  test('"info-replication" is reproduced whole, but for seconds and late ACKs', () => {
    const transcript = new Transcript('info-replication', MASTER_AND_REPLICAS, seed, NO_STREAM_PINGS);
    const { world } = transcript;
    let from = 0;
    const act = (happening: string) => {
      if (happening === 'SIGKILL M') world.crash('M');
      else if (happening.startsWith('t is past')) world.advance(1522);
      else {
        from = world.events.length;
        world.restart('M');
        world.advance(1100);
      }
    };
    const seconds = replacing(/(lag=|seconds_ago:|since_seconds:)[012]\b/, '$1<seconds>');
    // A periodic ACK may come between the GETACK and the INFO.
    const lateAcks = replacing(/(offset=|")(87|124)(,lag|")/g, '$1<acked>$3');
    expectReplies(transcript, act, seconds, lateAcks);
    expectSameDecisions(transcript, ['M', 'R1'], from);
  });
});
