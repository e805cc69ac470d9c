import type { Vote } from './instance.ts';
import type { Sentinel } from './sentinel.ts';

const MAX_DESYNC_MS = 1000;

/** Holds back this Sentinel's next try, by a random amount so that rivals do not collide again. */
export function stampAttempt(sentinel: Sentinel): void {
  sentinel.attemptAtMs = sentinel.nowMs + sentinel.server.host.random.below(MAX_DESYNC_MS);
}

/** One vote per epoch, to whoever asks first. Returns the latest vote, which may be for another. */
export function castVote(sentinel: Sentinel, leaderId: string, epoch: number): Vote {
  sentinel.raiseEpoch(epoch);
  if (sentinel.vote.epoch >= epoch || sentinel.currentEpoch > epoch) return sentinel.vote;

  const { trace, name: node } = sentinel.server;
  const isForItself = leaderId === sentinel.id;
  sentinel.vote = { leaderId, epoch };
  sentinel.save();
  const candidate = isForItself ? node : (sentinel.peers.find(({ id }) => id === leaderId)?.name ?? leaderId);
  trace.because(trace.emit({ type: 'vote.granted', node, candidate, epoch }), () =>
    sentinel.announce('+vote-for-leader', `${leaderId} ${epoch}`),
  );
  if (!isForItself) stampAttempt(sentinel);
  return sentinel.vote;
}

/** Votes for the front-runner, or else for itself. Returns the names of all who have voted for this Sentinel. */
export function countVotes(sentinel: Sentinel, epoch: number): string[] {
  const votersByLeader = new Map<string, string[]>();
  for (const { name, vote } of sentinel.peers) {
    if (vote.leaderId === undefined || vote.epoch !== sentinel.currentEpoch) continue;
    votersByLeader.set(vote.leaderId, [...(votersByLeader.get(vote.leaderId) ?? []), name]);
  }
  const [frontRunner] = [...votersByLeader].sort(([, some], [, others]) => others.length - some.length);
  const own = castVote(sentinel, frontRunner?.[0] ?? sentinel.id, epoch);
  const backsItself = own.leaderId === sentinel.id && own.epoch === epoch;
  return [...(backsItself ? [sentinel.server.name] : []), ...(votersByLeader.get(sentinel.id) ?? [])];
}
