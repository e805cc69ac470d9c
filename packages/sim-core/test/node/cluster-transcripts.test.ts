import { describe, expect, test } from 'vitest';
import { isError } from '../../src/resp/reply.ts';
import { CLUSTER } from '../support/world.ts';
import { expectSameDecisions } from './cluster-log.ts';
import { addMember, infoField, meet, nodesOf, waitFor, waitUntil, waitUntilMet } from './failover.ts';
import { expectReproduced, expectSame, type Mask, NO_STREAM_PINGS, pingAndPongTimes, replacing } from './masks.ts';
import { idOf } from './resharding.ts';
import { type Entry, render, Transcript } from './transcript.ts';

/** A link to a silent peer is dropped and redialled over and over. */
const linksToSilentPeers = replacing(/(fail.*) (dis)?connected/, '$1 <link>');
const newIds = replacing(/\w{40}/, '<id>');
const orderOfNodes: Mask = (output) => (output[0]?.includes('@') ? output.toSorted() : output);
const orderOfShards: Mask = (output) =>
  output.flatMap((line) => (line.startsWith('[["slots"') ? JSON.parse(line).map(JSON.stringify).sort() : line));
const messageCounts: Mask = (output) =>
  output
    .filter((line) => !line.includes('_meet_'))
    .map((line) => line.replace(/^(\| cluster_stats_messages_\w+):\d+/, '$1:<count>'));
const NODES_MASKS = [pingAndPongTimes, linksToSilentPeers, orderOfNodes];

const commandOf = ({ line }: Entry) => line.replace(/^\S+ /, '');

/** Plays a transcript from its start. The test does what each `!` line says. */
function start(name: string, seed: number, config = {}) {
  const transcript = new Transcript(name, CLUSTER, seed, config);
  const entries = transcript.entries.filter(({ line }) => !line.startsWith('!'));
  const take = (count = 1) => entries.splice(0, count);
  const play = (count: number, ...masks: Mask[]) => expectReproduced(transcript, take(count), ...masks);
  const finish = (rename?: (decision: string) => string) => {
    expect(entries).toEqual([]);
    expectSameDecisions(transcript, rename);
  };
  transcript.world.advance(1);
  return { transcript, world: transcript.world, take, play, finish };
}

describe.each([1, 2, 3, 4, 5])('with seed %i, and with addresses and node ids replaced', (seed) => {
  test('"cluster-introspection" is reproduced, but for times, message counts, order, links and a stream PING', () => {
    const { world, play, finish } = start('cluster-introspection', seed, NO_STREAM_PINGS);
    // The recording leaves out a write of 29 bytes to A, and the wait for gossip to spread its offset.
    world.send('A', 'SET bar 1');
    world.advance(3000);
    play(4, ...NODES_MASKS, messageCounts, orderOfShards);
    world.crash('C');
    waitFor(world, 'election.won');
    world.advance(200);
    play(3, ...NODES_MASKS, replacing(/offset", 66/g, 'offset", 52'), orderOfShards);
    finish();
  });

  test('"clusterdown" is reproduced, but for times, order, links and whether B1 is suspected yet', () => {
    const { world, play, finish } = start('clusterdown', seed);
    // The recording leaves out this write.
    world.send('A', 'SET bar 1');
    world.crash('C');
    world.crash('C1');
    waitUntil(world, () => world.eventsOf('node.fail').filter(({ by }) => by === 'A').length === 2);
    play(11);
    // The state is worked out again on the next tick.
    world.advance(101);
    play(5);
    world.partition(['A', 'A1']);
    waitUntil(world, () => infoField(world, 'A', 'state') === 'fail');
    play(2, replacing(/slave,fail\?/, 'slave'), replacing(/(dis)?connected/, 'connected'), ...NODES_MASKS);
    world.advance(1000);
    world.heal();
    waitUntil(world, () => infoField(world, 'A', 'state') === 'ok');
    const cleared = world.eventsOf('node.cleared').find(({ node, by }) => node === 'B' && by === 'A');
    const rejoined = world.eventsOf('cluster.state').findLast(({ node }) => node === 'A');
    expect(Math.abs((rejoined?.at ?? 0) - (cleared?.at ?? 0) - 2000)).toBeLessThan(110);
    finish();
  });

  test('"split-brain-cluster" is reproduced, but for times, order, links and the number of INCRs', () => {
    const { world, play, finish } = start('split-brain-cluster', seed);
    play(2);
    world.partition(['A']);
    play(1);
    while (!isError(world.send('A', 'INCR {bar}n'))) world.advance(100);
    expect(world.send('A', 'INCR {bar}n')).toEqual({ error: 'CLUSTERDOWN The cluster is down' });
    waitUntil(
      world,
      () => world.eventsOf('election.won').length > 0 && nodesOf(world, 'A').split('fail?').length === 6,
    );
    play(2, ...NODES_MASKS);
    world.heal();
    world.advance(2000);
    play(4);
    finish();
  });

  test('"cluster-edge-cases" is reproduced, with nothing masked in its replies', () => {
    const { transcript, world, take, play, finish } = start('cluster-edge-cases', seed);
    // The recording leaves out this write.
    world.send('A', 'SET bar 1');
    transcript.connection('A(2)').write(...take().map(commandOf));
    for (const subscribe of take()) transcript.play(subscribe);
    play(7);

    world.restart('A');
    world.advance(1);
    play(1);
    world.advance(2200);
    play(2);

    transcript.connection('C').send('PING');
    world.freeze('C');
    transcript.connection('C').write(...take().map(commandOf));
    waitFor(world, 'election.won');
    world.advance(500);
    world.thaw('C');
    const [thawing] = transcript.between('! [+3963 ms] SIGCONT C');
    expect(render(transcript.connection('C').read())).toEqual(thawing?.output);
    world.advance(2000);
    play(2);

    world.freeze('B');
    waitUntil(world, () => infoField(world, 'A', 'state') === 'fail');
    world.thaw('B');
    waitUntil(world, () => infoField(world, 'A', 'state') === 'ok');
    const [failed, cleared] = (['node.fail', 'node.cleared'] as const).map(
      (type) => world.eventsOf(type).findLast(({ node, by }) => node === 'B' && by === 'A')?.at ?? 0,
    );
    expect((cleared ?? 0) - (failed ?? 0)).toBeGreaterThan(4000);

    addMember(world, 'D');
    play(2);
    world.advance(3000);
    world.crash('B');
    world.advance(11_000);
    play(1);
    expect(world.eventsOf('election.started').map(({ node }) => node)).toEqual(['C1']);
    finish();
  });

  test('"cluster-admin" is reproduced, but for new ids, order, and which of two equal replicas migrates', () => {
    const { world, take, play, finish } = start('cluster-admin', seed);
    // The recording leaves out this write.
    world.send('A', 'SET bar 1');
    play(1);
    for (const _ of ['default', 'FORCE', 'TAKEOVER']) {
      play(1);
      world.advance(2000);
    }
    play(5);
    world.advance(59_000);
    expect(infoField(world, 'A', 'known_nodes')).toBe('5');
    waitUntil(world, () => infoField(world, 'A', 'known_nodes') === '6', 5000);

    world.join('D');
    // No tick comes between these two.
    const greeting = take(2);
    const played = greeting.map((entry) => ({ ...entry, output: render(world.send('D', commandOf(entry))) }));
    expectSame(played, greeting, newIds, orderOfNodes);
    waitUntilMet(world, 'D');
    play(1);
    world.advance(3000);
    world.crash('C1');
    waitFor(world, 'replica.migrating');
    const [fail] = world.eventsOf('node.fail');
    const [migration] = world.eventsOf('replica.migrating');
    expect(Math.abs((migration?.at ?? 0) - (fail?.at ?? 0) - 5100)).toBeLessThan(110);
    const smaller = idOf(world, 'A1') < idOf(world, 'D') ? 'A1' : 'D';
    finish((decision) => decision.replace('A1: migrates', `${smaller}: migrates`));
  });

  test('"cluster-rank-and-collision" is reproduced, but for ids, addresses, times and order', () => {
    const { transcript, world, take, play } = start('cluster-rank-and-collision', seed);
    addMember(world, 'A2');
    world.send('A2', `CLUSTER REPLICATE ${idOf(world, 'A')}`);
    world.advance(3000);
    world.cut('A', 'A1');
    play(2);
    world.crash('A');
    waitFor(world, 'election.won');
    world.advance(100);

    world.join('X');
    world.join('Y');
    meet(world, 'X', 'Y');
    world.advance(3000);
    // In the recording Y has the smaller id.
    const [smaller = '', greater = ''] = ['X', 'Y'].sort((a, b) => (idOf(world, a) < idOf(world, b) ? -1 : 1));
    const recorded = take();
    const played = recorded.map(({ line }) => ({ line, output: render(nodesOf(world, greater)) }));
    expectSame(played, recorded, newIds, replacing(/:\d+@\d+/, ':<ports>'), ...NODES_MASKS);
    expectSameDecisions(transcript, (decision) => decision.replace(/\w{40}/, 'A2').replace('Y:', `${smaller}:`));
  });
});
