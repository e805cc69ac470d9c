import { expect } from 'vitest';
import type { TraceEvent } from '../../src/events/index.ts';
import type { Transcript } from './transcript.ts';

/** What each log line of Redis decides, with its delays, offsets and replication ids left out. */
const LOGGED: [RegExp, string][] = [
  // Which node reaches the quorum itself, and which is told, is a race.
  [/Marking node (\w+) as failing.*/, 'fails $1'],
  [/FAIL message received from \w+ about (\w+)/, 'fails $1'],
  [/Clear FAIL state for node (\w+):.*/, 'clears $1'],
  [/Cluster state changed: (\w+)/, 'is $1'],
  [/Start of election delayed .*rank #(\d+).*/, 'waits at rank $1'],
  [/Currently unable to failover: Disconnected.*/, 'is barred'],
  [/Starting a failover election for epoch (\d+)\./, 'stands in $1'],
  [/Failover auth granted to (\w+) for epoch (\d+)/, 'votes for $1 in $2'],
  [/Failover election won.*/, 'wins'],
  [/configEpoch set to (\d+) after successful failover/, 'is master at $1'],
  [/New configEpoch set to (\d+)/, 'bumps to $1 for takeover'],
  [/WARNING: configEpoch collision .* set to (\d+)/, 'bumps to $1 for collision'],
  [/Configuration change detected.* replica of (\w+)/, 'follows $1'],
  [/Manual failover requested by replica (\w+)\./, 'pauses for $1'],
  [/Manual failover user request accepted\./, 'accepts default'],
  [/Forced failover user request accepted\./, 'accepts force'],
  [/Taking over the master.*/, 'accepts takeover'],
  [/Migrating to orphaned master (\w+)/, 'migrates to $1'],
  [/Setting secondary replication ID.*/, 'is promoted'],
  [/Partial resynchronization request .* accepted\..*/, 'sync: continues'],
  [/Partial resynchronization not accepted: Replication ID mismatch.*/, 'sync: full for replid'],
  [/Partial resynchronization not accepted: Requested offset for second ID.*/, 'sync: full for ahead'],
  [/MASTER <-> REPLICA sync: Flushing old data/, 'sync: flushes'],
  [/MASTER <-> REPLICA sync: (Master accepted|Finished).*/, 'sync: is up'],
];

/** Steps of a manual failover's catching up, which have no events. */
const UNTRACED = /Received replication offset for paused master|All master replication stream processed/;

function decisionOf(event: TraceEvent): string | false {
  switch (event.type) {
    case 'node.fail':
      return `${event.by}: fails ${event.node}`;
    case 'node.cleared':
      return `${event.by}: clears ${event.node}`;
    case 'cluster.state':
      return `${event.node}: is ${event.ok ? 'ok' : 'fail'}`;
    case 'election.scheduled':
      return `${event.node}: waits at rank ${event.rank}`;
    case 'election.barred':
      return `${event.node}: is barred`;
    case 'election.started':
      return `${event.node}: stands in ${event.epoch}`;
    case 'vote.granted':
      return `${event.node}: votes for ${event.candidate} in ${event.epoch}`;
    case 'election.won':
      return `${event.node}: wins`;
    case 'member.changed':
      return event.member === event.node && !event.master && `${event.node}: is master at ${event.configEpoch}`;
    case 'epoch.bumped':
      return `${event.node}: bumps to ${event.configEpoch} for ${event.reason}`;
    case 'replication.following':
      return `${event.node}: follows ${event.master}`;
    case 'failover.paused':
      return `${event.node}: pauses for ${event.replica}`;
    case 'failover.requested':
      return `${event.node}: accepts ${event.mode}`;
    case 'replica.migrating':
      return `${event.node}: migrates to ${event.to}`;
    case 'node.promoted':
      return `${event.node}: is promoted`;
    case 'sync.partial':
      return `${event.node}: sync: continues`;
    case 'sync.full':
      return `${event.node}: sync: full for ${event.reason}`;
    case 'keyspace.flushed':
      return `${event.node}: sync: flushes`;
    case 'replication.link':
      return event.up && `${event.node}: sync: is up`;
    default:
      return false;
  }
}

/** A node's syncs race with its bus messages, so each of the two has an order of its own. */
const threadOf = (decision: string) => /^\w+: (sync:)?/.exec(decision)?.[0];

/**
 * Each node makes the decisions that the recording selected from its log, in that order.
 * `rename` settles which of several equal nodes a recorded decision belongs to.
 */
export function expectSameDecisions(transcript: Transcript, rename = (decision: string) => decision) {
  const recorded = transcript.logLines
    .filter((line) => !UNTRACED.test(line))
    .map((line) => {
      const [pattern, decision] = LOGGED.find(([candidate]) => candidate.test(line)) ?? [];
      if (!pattern || !decision) throw new Error(`no decision is known for: ${line}`);
      return rename(line.replace(pattern, decision).replace(/\w{40}/, (id) => transcript.names.get(id) ?? id));
    });
  const made = transcript.world.events.flatMap((event) => (event.at > 0 && decisionOf(event)) || []);
  const positions = new Map<string | undefined, number>();
  const missing = recorded.filter((decision) => {
    const position = made.indexOf(decision, positions.get(threadOf(decision)));
    if (position >= 0) positions.set(threadOf(decision), position + 1);
    return position < 0;
  });
  expect(recorded.length).toBeGreaterThan(0);
  expect(missing).toEqual([]);
}
