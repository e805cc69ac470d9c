import { describe, expect, test } from 'vitest';
import { CLUSTER, SENTINEL } from '../support/world.ts';
import { expectReproduced, type Mask, replacing } from './masks.ts';
import { listenTo, logOf } from './sentinel-log.ts';
import { type Entry, Transcript } from './transcript.ts';

const SEEDS = [1, 2, 3, 4, 5];

const ids = replacing(/\b[0-9a-f]{40}\b/g, 'ID');
const ages = replacing(/("(?:last-[a-z-]+|info-refresh|role-reported-time|link-pending-commands)", )"\d+"/g, '$1N');
const offsets = replacing(/(?<="master", |"connected", |"700\d", ")\d+/g, 'N');
/** ROLE lists replicas in the order in which they connected. */
const replicaOrder = replacing(/"7002", "N"\], \["127.0.0.1", "7001"/, '"7001", "N"], ["127.0.0.1", "7002"');

function start(name: string, seed: number) {
  const transcript = new Transcript(name, SENTINEL, seed);
  listenTo(transcript.world);
  return transcript;
}

/** The commands recorded after one `!` line and before the next. */
function commandsAfter(transcript: Transcript, mark: string): Entry[] {
  const [, ...rest] = transcript.between(mark);
  const end = rest.findIndex(({ line }) => line.startsWith('!'));
  return end < 0 ? rest : rest.slice(0, end);
}

function withLeader(log: string[]): string[] {
  const leader = log.find((line) => line.includes('+elected-leader'))?.slice(0, 2) ?? 'nobody';
  return log.map((line) => line.replace(`${leader}:`, 'leader:'));
}

/** Drops ids, offsets, details in brackets, who sent a hello, and how far a quorum was exceeded. */
function plain(log: string[]): string[] {
  return ids(log).map((line) =>
    line
      .replace(/ \(.*| was \d+.*|(?<=\+config-update-from sentinel ID) \S+ \d+/, '')
      .replace('#quorum 3/2', '#quorum 2/2'),
  );
}

/** The lines that match `chain` are the same in both logs, and in the same order. */
function expectSameOrder([simulated, recorded]: string[][], chain: RegExp, mask: Mask = (lines) => lines) {
  const pick = (log: string[] = []) => mask(log.filter((line) => chain.test(line)));
  expect(pick(recorded).length).toBeGreaterThan(0);
  expect(pick(simulated)).toEqual(pick(recorded));
}

const anySentinel = replacing(/^(S\d|leader)/, 'S');
/** For what several Sentinels each do in their own time. */
const firstOfEach: Mask = (lines) => [...new Set(anySentinel(lines))];
const inAnyOrder: Mask = (lines) => lines.toSorted();

describe.each(SEEDS)('on seed %i', (seed) => {
  test('"sentinel-failover" is reproduced, but for ids, ages, who leads, switches or demotes first, and when each reaches or leaves ODOWN', () => {
    const transcript = start('sentinel-failover', seed);
    const { world } = transcript;
    const opening = transcript.between('R2> CONFIG SET', '! ');
    expectReproduced(transcript, opening.slice(0, 2));
    // Long enough for every Sentinel to read the new priority, as in the recording.
    world.advance(11_000);
    const [refusal, heard = ''] = opening.at(-1)?.output ?? [];
    const commands = [...opening.slice(2, -1), { line: 'S1> GET a', output: [refusal as string] }];
    expectReproduced(transcript, commands, ids, ages);
    const subscriber = world.connect('M');
    subscriber.send('SUBSCRIBE __sentinel__:hello');
    world.advance(2500);
    const hellos = subscriber.inbox.map((push) => `a subscriber on M receives ${JSON.stringify(push)}`);
    expect(ids(hellos)).toContain(ids([heard.replaceAll('", "', '","')])[0]);

    const idle = world.connect('R2');
    world.crash('M');
    world.advance(8000);
    expectReproduced(transcript, commandsAfter(transcript, '! [+0 ms] SIGKILL'));
    expect(idle.client.isClosed).toBe(true);
    world.restart('M');
    expectReproduced(transcript, commandsAfter(transcript, '! [+0 ms] M restarted').slice(0, 2));
    world.advance(12_000);
    expectReproduced(transcript, transcript.between('M> MGET', '! '));
    world.freeze('S1');
    world.advance(3000);
    world.thaw('S1');
    world.advance(31_000);

    const raw = [logOf(world), transcript.logLines];
    // The recording leaves out that the others miss S1 while it is paused.
    const logs = raw.map((log) => withLeader(plain(log.filter((line) => !line.includes('sdown sentinel')))));
    expectSameOrder(logs, /^leader: (\+(?!convert|tilt|role-change|reboot)|-sdown)|MASTER MODE|^R1: REPLICAOF/);
    expectSameOrder(logs, /^leader: \+(slave-reconf-(sent|done))|^R1: /);
    expectSameOrder(logs, /\+(elected-leader|promoted-slave|config-update-from)|^S\d: \+switch-master/, anySentinel);
    expectSameOrder(logs, /\+(new-epoch|vote-for-leader|slave |sdown slave)|-sdown/, (lines) =>
      inAnyOrder(anySentinel(lines)),
    );
    expectSameOrder(logs, /-sdown|\+convert-to-slave|^M: (REPLICAOF|.*Flushing)/, firstOfEach);
    expectSameOrder(raw, /tilt/);
  });

  test('"sentinel-no-majority" is reproduced, but for ids, and when the dead Sentinels are missed', () => {
    const transcript = start('sentinel-no-majority', seed);
    const { world } = transcript;
    expectReproduced(transcript, transcript.between('S1> SENTINEL SET', '! '));
    for (const node of ['S2', 'S3', 'M']) world.crash(node);
    world.advance(25_000);
    expectReproduced(transcript, transcript.between('S1> SENTINEL CKQUORUM'));

    const logs = [logOf(world), transcript.logLines].map(ids);
    expectSameOrder(logs, /^S1: [+-](?!set|sdown sentinel)/);
    expectSameOrder(logs, /\+sdown sentinel/, inAnyOrder);
  });

  /** Pushes to M about every 100 ms, and returns the replies. */
  function pushOrders(transcript: Transcript, count: number) {
    return Array.from({ length: count }, (_, order) => {
      transcript.world.advance(90);
      return transcript.play({ line: `M> RPUSH orders ${order}`, output: [] }).output[0];
    });
  }

  const DEMOTION = /\+convert-to-slave|^M: (REPLICAOF|.*Flushing)|second ID/;
  const FAILOVER = /\+sdown master|\+odown|MASTER MODE|\+switch-master/;

  test.each([
    ['split-brain', 'R2'],
    ['split-brain-min-replicas', 'R1'],
  ])(
    '"%s" is reproduced, but for offsets, the count of pushes, and which replica and Sentinel go first',
    (name, recordedWinner) => {
      const transcript = start(name, seed);
      const { world } = transcript;
      expectReproduced(transcript, transcript.between('M> SET k before', '! '));
      world.partition(['M', 'S1']);
      expectReproduced(transcript, commandsAfter(transcript, '! [+0 ms] partition'));
      const replies = pushOrders(transcript, 100);
      const acknowledged = replies.filter((reply) => reply?.startsWith('(integer)')).length;
      const refusal = /first refusal: (.*)/.exec(transcript.entries.map(({ line }) => line).join('\n'))?.[1];
      expect(replies.slice(acknowledged)).toEqual(Array(100 - acknowledged).fill(`(error) ${refusal}`));
      expect(replies.at(-1)).toEqual(refusal ? `(error) ${refusal}` : '(integer) 100');
      expect(acknowledged).toBeGreaterThan(0);

      const other: Record<string, string> = { R1: 'R2', R2: 'R1', 7001: '7002', 7002: '7001' };
      const isMirrored = world.eventsOf('node.promoted')[0]?.node !== recordedWinner;
      const adapt = (text: string) =>
        text
          .replace(/\b(R[12]|700[12])\b/g, (word) => (isMirrored ? (other[word] as string) : word))
          .replace(/^\(integer\) (97|29)$/, `(integer) ${acknowledged}`);
      const adapted = (entries: Entry[]) =>
        entries.map(({ line, output }) => ({ line: adapt(line), output: output.map(adapt) }));
      expectReproduced(transcript, adapted(transcript.between('M> ROLE', '! ')), offsets, replicaOrder);
      world.heal();
      world.advance(15_000);
      expectReproduced(transcript, adapted(transcript.entries.slice(-4)));

      const logs = [logOf(world), transcript.logLines.map(adapt)].map(plain);
      expectSameOrder(logs, new RegExp(`${FAILOVER.source}|${DEMOTION.source}`), firstOfEach);
      expectSameOrder(logs, /\+sdown (master|slave)|\+switch-master|-sdown slave \S+:7000/, inAnyOrder);
      expectSameOrder(logs, /^S1: (\+sdown slave|\+odown|\+switch-master)/, replacing(/700[12]/g, 'PORT'));
    },
  );

  test('"split-brain-replica-on-old-side" is reproduced, but for offsets, the count of pushes, and which Sentinel goes first', () => {
    const transcript = start('split-brain-replica-on-old-side', seed);
    const { world } = transcript;
    world.partition(['M', 'R1', 'S1']);
    expect(pushOrders(transcript, 150).at(-1)).toBe('(integer) 150');
    expectReproduced(transcript, transcript.between('M> WAIT', '! '), offsets);
    world.heal();
    world.advance(15_000);
    expectReproduced(transcript, transcript.between('M> LLEN'), offsets);

    const logs = [logOf(world), transcript.logLines].map(plain);
    const chain = new RegExp(`\\+odown|MASTER MODE|\\+switch-master|${DEMOTION.source}|ID mismatch`);
    expectSameOrder(logs, chain, firstOfEach);
    expectSameOrder(logs, /\+switch-master/, inAnyOrder);
  });

  test('"lock-lost" is reproduced, but for the delay of the election and the offset', () => {
    const transcript = new Transcript('lock-lost', CLUSTER, seed);
    const { world } = transcript;
    world.cut('A', 'A1');
    expectReproduced(transcript, commandsAfter(transcript, '! [+0 ms] A cut off'));
    world.crash('A');
    world.advance(6000);
    expectReproduced(transcript, transcript.between('A1(client-2)> GET'));

    const decisions = world.events.filter(
      (event) =>
        (event.type === 'node.fail' && event.by === 'A1') || /^election\.(scheduled|started|won)/.test(event.type),
    );
    expect(decisions).toMatchObject([
      { type: 'node.fail', node: 'A' },
      { type: 'election.scheduled', node: 'A1', rank: 0 },
      { type: 'election.started', node: 'A1', epoch: 7 },
      { type: 'election.won', node: 'A1', epoch: 7 },
    ]);
  });
});
