import { type Argv, isArray, type Reply } from '../resp/reply.ts';
import type { Instance, Peer } from './instance.ts';
import { INFO_PERIOD_MS } from './periods.ts';
import type { Sentinel } from './sentinel.ts';

const ASK_PERIOD_MS = 1000;
const ANSWER_VALIDITY_MS = 5 * ASK_PERIOD_MS;

/** In place of a Sentinel's id: no vote is asked for, or none was given. */
export const NOBODY = '*';

/** SDOWN: this Sentinel's own opinion. */
export function judgeSubjectively(sentinel: Sentinel, instance: Instance): void {
  const { server, settings, nowMs } = sentinel;
  const downAfterMs = settings['down-after-milliseconds'];
  const { silentMs } = instance.link;
  instance.link.dropIfSilent(downAfterMs);
  const hasAbdicated =
    instance.kind === 'master' &&
    instance.report.role === 'slave' &&
    nowMs - instance.roleSinceMs > downAfterMs + 2 * INFO_PERIOD_MS;
  const isDown = silentMs > downAfterMs || hasAbdicated;
  if (isDown === (instance.sdown !== undefined)) return;

  const opinion = { node: instance.name, by: server.name };
  if (isDown) {
    instance.sdown = { atMs: nowMs, event: server.trace.enter({ type: 'sentinel.sdown', ...opinion, silentMs }) };
    instance.lastSdownAtMs = nowMs;
  } else {
    instance.sdown = undefined;
    server.trace.enter({ type: 'sentinel.cleared', ...opinion, reason: 'reply' });
  }
  sentinel.announce(isDown ? '+sdown' : '-sdown', instance);
}

/** ODOWN: enough Sentinels share that opinion of the master. Each counts for itself, and tells nobody. */
export function judgeObjectively(sentinel: Sentinel): void {
  const { server, master, settings, nowMs } = sentinel;
  const { quorum } = settings;
  const { sdown } = master;
  if (!sdown && !sentinel.odown) return;
  const opinion = { node: master.name, by: server.name };
  const agreeingPeers = sentinel.peers.filter(({ agreement }) => agreement);
  if (sdown && agreeingPeers.length + 1 >= quorum) {
    if (sentinel.odown) return;
    const agreeing = [server.name, ...agreeingPeers.map(({ name }) => name)];
    const grounds = [sdown.event, ...agreeingPeers.flatMap(({ agreement }) => agreement?.event ?? [])];
    server.trace.cause = Math.max(...grounds);
    const event = server.trace.enter({ type: 'sentinel.odown', ...opinion, agreeing, quorum, grounds });
    sentinel.odown = { atMs: nowMs, event };
    sentinel.announce('+odown', master, `#quorum ${agreeing.length}/${quorum}`);
  } else if (sentinel.odown) {
    sentinel.odown = undefined;
    if (sdown) server.trace.enter({ type: 'sentinel.odown-lapsed', ...opinion });
    sentinel.announce('-odown', master);
  }
}

/** While the master is SDOWN, asks whether the others agree. A candidate's question also asks for their votes. */
export function askPeers(sentinel: Sentinel, isUrgent: boolean): void {
  const { server, master, failover, currentEpoch, nowMs } = sentinel;
  for (const peer of sentinel.peers) {
    const ageMs = nowMs - peer.answeredAtMs;
    if (ageMs > ANSWER_VALIDITY_MS) {
      peer.agreement = undefined;
      peer.vote = { leaderId: undefined, epoch: peer.vote.epoch };
    }
    if (!master.sdown || !peer.link.isUp || (ageMs < ASK_PERIOD_MS && !isUrgent)) continue;

    const about = [master.ip, String(master.port), String(currentEpoch), failover ? sentinel.id : NOBODY];
    const question: Argv = ['SENTINEL', 'is-master-down-by-addr', ...about];
    // A silent peer is asked again on every tick. Only the first of those is worth telling.
    const traffic = peer.isBeingAsked && !isUrgent ? 'upkeep' : 'ordinary';
    peer.isBeingAsked = true;
    server.trace.because(failover?.latestStep ?? master.sdown.event, () =>
      peer.link.send([question], traffic, (answer) => hearAnswer(sentinel, peer, answer)),
    );
  }
}

function hearAnswer({ server, nowMs }: Sentinel, peer: Peer, answer: Reply): void {
  const [isDown, leaderId, epoch] = isArray(answer) ? answer : [];
  if (typeof leaderId !== 'string' || typeof epoch !== 'number') return;
  peer.isBeingAsked = false;
  peer.answeredAtMs = nowMs;
  peer.agreement = isDown === 1 ? { event: server.trace.cause } : undefined;
  if (leaderId !== NOBODY) peer.vote = { leaderId, epoch };
}
