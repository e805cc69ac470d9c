import type { EventOf, TraceEvent } from '@slotscope/sim-core';
import { formatDuration, plural } from '@slotscope/sim-core/scenario';
import type { Beat } from './beat.ts';
import { someNames } from './chorus.ts';

const REFUSALS: Record<EventOf<'vote.refused'>['reason'], string> = {
  'old-epoch': 'its epoch is out of date',
  'already-voted': 'it has already voted in this epoch',
  'not-a-replica': 'the candidate is not a replica',
  'master-alive': "it does not hold the candidate's master as failed",
  'too-soon': 'it voted for a replica of that master a moment ago',
  'stale-claim': 'it knows of a newer owner of those slots',
};

const ABORTS: Record<EventOf<'sentinel.aborted'>['reason'], string> = {
  'not-elected': 'it was not elected',
  'no-good-slave': 'no replica is fit',
  'slave-timeout': 'the chosen replica did not take over in time',
};

const alone = (who: string, text: string, tone: Beat['tone'] = 'cyan'): Beat => ({ who, text, tone });
const shared = (who: string, text: string, tone?: Beat['tone']): Beat => ({ who, text, tone, shared: true });

/** How a cluster finds a failure and elects a new master. */
export function clusterBeat(event: TraceEvent): Beat | undefined {
  switch (event.type) {
    case 'node.pfail':
      return shared(event.by, `suspects ${event.node}: PFAIL`, 'yellow');
    case 'node.fail':
      return event.via === 'quorum'
        ? shared(event.by, `marks ${event.node} FAIL, as a majority of the masters suspect it`, 'red')
        : shared(event.by, `is told that ${event.node} has failed`, 'dim');
    case 'node.cleared':
      return shared(event.by, `no longer doubts ${event.node}`, 'green');
    case 'cluster.state':
      return event.ok
        ? shared(event.node, 'sees the cluster as ok', 'green')
        : shared(event.node, 'sees the cluster as down', 'red');
    case 'member.met':
      return shared(event.node, `meets ${event.member}`, 'dim');
    case 'member.forgotten':
      return shared(event.node, `forgets ${event.member}`);
    case 'election.scheduled':
      return alone(event.node, `has rank ${event.rank}, and will ask for votes in ${formatDuration(event.delayMs)}`);
    case 'election.barred':
      return alone(event.node, 'cannot stand for election: its data is too old', 'yellow');
    case 'election.started':
      return alone(event.node, `asks the masters for their votes in epoch ${event.epoch}`);
    case 'vote.granted':
      return shared(event.node, `votes for ${event.candidate} in epoch ${event.epoch}`, 'cyan');
    case 'vote.refused':
      return shared(event.node, `gives ${event.candidate} no vote: ${REFUSALS[event.reason]}`, 'yellow');
    case 'election.won':
      return alone(event.node, `wins epoch ${event.epoch} with ${plural(event.voters.length, 'vote')}`);
    case 'failover.paused':
      return alone(event.node, `holds back writes, so that ${event.replica} can catch up and take over`);
    case 'failover.expired':
      return alone(event.node, 'gives up on the manual failover', 'yellow');
    case 'replica.migrating':
      return alone(event.node, `moves to ${event.to}, which has no working replica`);
    default:
      return undefined;
  }
}

/** How Sentinels do the same. Their votes are told like a cluster's. */
export function sentinelBeat(event: TraceEvent): Beat | undefined {
  switch (event.type) {
    case 'sentinel.sdown':
      return shared(event.by, `suspects ${event.node}: SDOWN`, 'yellow');
    case 'sentinel.odown':
      return shared(event.by, `marks ${event.node} ODOWN, as a quorum of ${event.quorum} agree`, 'red');
    case 'sentinel.cleared':
      return event.reason === 'reply' ? shared(event.by, `no longer doubts ${event.node}`, 'green') : undefined;
    case 'sentinel.candidate':
      return alone(event.node, `stands for leader in epoch ${event.epoch}`);
    case 'sentinel.elected':
      return alone(
        event.node,
        `leads the failover, ${event.voters.length > 0 ? `with the votes of ${someNames(event.voters)}` : 'with no vote'}`,
      );
    case 'sentinel.selected':
      return alone(event.node, `picks ${event.replica} as the new master`);
    case 'sentinel.instructed':
      return shared(event.node, `tells ${event.target} to follow ${event.master ?? 'no one'}`, 'cyan');
    case 'sentinel.switched':
      return event.via === 'start' ? undefined : shared(event.node, `now names ${event.master} as the master`, 'green');
    case 'sentinel.aborted':
      return alone(event.node, `gives up the failover: ${ABORTS[event.reason]}`, 'yellow');
    case 'sentinel.tilt':
      return event.on
        ? alone(event.node, 'enters TILT: time has jumped, so it only watches', 'yellow')
        : alone(event.node, 'leaves TILT', 'green');
    default:
      return undefined;
  }
}
