import { placements } from '../node/topology.ts';
import type { EventMatcher } from '../scenario/matcher.ts';
import { Cast, pickFrom } from './cast.ts';
import { type PlannedFault, planFaults, type Reaction } from './plan.ts';
import type { Survey } from './survey.ts';
import { type AddedFault, type Run, type Trial, tryFaults } from './trial.ts';

type Reactions = Partial<Record<Reaction, EventMatcher['event']>>;

const RETURN: Reactions = { return: 'node.started' };
const SYNCS: Reactions = { ...RETURN, sync: 'sync.full', resync: 'sync.partial' };
const FAILOVER: Reactions = { ...SYNCS, promotion: 'node.promoted' };
const REACTIONS: Record<Survey['scenario']['topology']['kind'], Reactions> = {
  cluster: { ...FAILOVER, suspicion: 'node.pfail', election: 'election.started' },
  sentinel: { ...FAILOVER, suspicion: 'sentinel.sdown', election: 'sentinel.candidate' },
  replication: SYNCS,
  standalone: RETURN,
  independent: RETURN,
};

/** The faults that a seed adds. There are none if the scenario has nothing that its limits let a search touch. */
export function drawFaults(survey: Survey, seed: number): AddedFault[] {
  const { count, faults: planned } = planFaults(seed, survey.limits);
  const faults: AddedFault[] = [];
  for (const plan of planned) {
    if (faults.length === count) break;
    const cast = new Cast(survey, plan.moment);
    const fault = faultOf(plan, cast, survey, startOf(plan, cast, survey, faults.length === 0));
    if (fault) faults.push(fault);
  }
  return faults;
}

export function runTrial(survey: Survey, seed: number, run: Run): Promise<Trial> {
  return tryFaults(survey.scenario, { seed, faults: drawFaults(survey, seed) }, run);
}

/** Tied to an event where it can be, since each seed and each earlier fault shifts the times. */
function startOf(
  { cue, offset }: PlannedFault,
  cast: Cast,
  { scenario }: Survey,
  isFirst: boolean,
): AddedFault['start'] {
  const { moment } = cast;
  const delayMs = cast.ms(offset);
  const reaction = isFirst ? undefined : REACTIONS[scenario.topology.kind][cue as Reaction];
  if (reaction) return { after: { matcher: { event: reaction }, nth: 1 }, delayMs };
  if (cue === 'any-time' || !moment) return { atMs: cast.ms({ of: 'run', times: offset.times }) };
  if (cue !== 'before') return { after: cue === 'asked' ? moment.asked : moment.done, delayMs };
  // A lead that reaches back past the start lands somewhere between the start and the moment.
  return { atMs: Math.floor(delayMs < moment.atMs ? moment.atMs - delayMs : (moment.atMs * offset.times) / 2) };
}

function faultOf(plan: PlannedFault, cast: Cast, survey: Survey, start: AddedFault['start']): AddedFault | undefined {
  const { kind: action, isOdd } = plan;
  const host = cast.host(plan.target);
  if (host === undefined) return undefined;
  const leadMs = plan.cue === 'before' && cast.moment && 'atMs' in start ? cast.moment.atMs - start.atMs : 0;
  const forMs = plan.length && Math.min(Math.ceil(leadMs) + (cast.ms(plan.length) || 1), survey.scenario.durationMs);
  const timing = forMs ? { start, forMs } : { start };
  const disk = isOdd && !survey.apps.includes(host) ? 'power-cut' : 'kept';
  const sizeMs = cast.ms(plan.size) || 1;
  switch (action) {
    case 'crash':
      return { ...timing, action, host, disk: forMs ? disk : 'kept' };
    case 'restart':
      return { start, action, host, disk };
    case 'freeze':
      return { ...timing, action, host };
    case 'skew':
      return { ...timing, action, host, byMs: isOdd ? -sizeMs : sizeMs };
    case 'partition': {
      const group = cast.side(host, plan);
      return group && { ...timing, action, groups: [group] };
    }
    case 'cut':
    case 'slow': {
      const links = cast.links(host, plan);
      return (
        links && (action === 'cut' ? { ...timing, action, links } : { ...timing, action, links, latencyMs: sizeMs })
      );
    }
    case 'migrate': {
      const { topology } = survey.scenario;
      if (topology.kind !== 'cluster' || survey.limits.targets === 'apps') return undefined;
      const masters = placements(topology).flatMap(({ name, master }) => (master ? [] : name));
      const to = pickFrom(cast.hosts.arbiter.length > 0 ? cast.hosts.arbiter : masters, plan.other.which);
      if (to === undefined || masters.length < 2) return undefined;
      const halfDone = isOdd ? { batch: 1, stopAfter: 1 } : { batch: 10 };
      return { start, action, slots: [cast.slot, cast.slot], to, paceMs: cast.ms(plan.size), ...halfDone };
    }
  }
}
