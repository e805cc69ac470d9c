import { Random } from '../kernel/random.ts';
import type { FaultKind, SearchLimits } from '../scenario/scenario.ts';
import type { MomentKind } from './moments.ts';

/** Who a host is to a moment: `master` served its key, `holder` asked, and `arbiter` has a vote in a failover. */
export type Role = 'master' | 'replica' | 'arbiter' | 'node' | 'holder' | 'rival';

/** Each `which` is a fraction, which picks among however many a scenario has. */
export interface Part {
  role: Role;
  which: number;
}

/** A length of time, as a multiple of one that the scenario sets. */
export interface Span {
  of: 'nothing' | 'latency' | 'second' | 'detection' | 'lease' | 'replication-timeout' | 'run';
  times: number;
}

/** What nodes do about an earlier fault. */
export type Reaction = 'suspicion' | 'election' | 'promotion' | 'sync' | 'resync' | 'return';

export type Cue = 'before' | 'asked' | 'done' | 'any-time' | Reaction;

/** A fault in terms that fit any topology. It has every choice that any kind needs. */
export interface PlannedFault {
  kind: FaultKind;
  moment: { kind: MomentKind; which: number };
  cue: Cue;
  /** How long before the moment, or after the cue. */
  offset: Span;
  target: Part;
  /** The far end of a link, or who shares the target's side of a partition. */
  other: Part;
  shape: 'single' | 'outward' | 'inward' | 'group';
  /** A latency, a clock's jump or a migration's pace. */
  size: Span;
  /** Undefined if it lasts. */
  length?: Span;
  /** Picks the rarer form: a power cut, a clock set back, a migration left half done. */
  isOdd: boolean;
}

/** The first `count` of the `faults` that a scenario has the hosts for are used. */
export interface Plan {
  count: number;
  faults: PlannedFault[];
}

type Weights<Name extends string> = Partial<Record<Name, number>>;

const SPARES = 12;

// The weights say only that faults near a request, and on the hosts that serve it, tell more than others.
const MOMENTS: Weights<MomentKind> = { grant: 6, command: 2, renewal: 1, release: 1 };
const FIRST_CUES: Weights<Cue> = { before: 3, asked: 2, done: 5, 'any-time': 2 };
const REACTIONS: Weights<Cue> = { suspicion: 1, election: 1, promotion: 1, sync: 0.5, resync: 0.5, return: 0.5 };
const LATER_CUES: Weights<Cue> = { before: 2, asked: 2, done: 6, 'any-time': 2, ...REACTIONS };
const NODE_ROLES: Weights<Role> = { master: 6, replica: 2, arbiter: 1, node: 1 };
const APP_ROLES: Weights<Role> = { holder: 5, rival: 1 };
const FAR_ENDS: Weights<Role> = { replica: 6, master: 2, arbiter: 2, node: 1 };
const LEADS: Weights<Span['of']> = { latency: 1, second: 4, detection: 2, 'replication-timeout': 1 };
const DELAYS: Weights<Span['of']> = { nothing: 4, latency: 1, second: 3, detection: 1, lease: 1 };
const LENGTHS: Weights<Span['of']> = { second: 3, detection: 3, lease: 3, 'replication-timeout': 0.5, run: 1 };
const SIZES: Partial<Record<FaultKind, Weights<Span['of']>>> = {
  slow: { second: 4, detection: 1 },
  skew: { second: 1, detection: 1, lease: 4 },
};

/** Depends on the seed and the limits alone, so setups that share those are tried with the same plans. */
export function planFaults(seed: number, { faults: allowed, targets, max }: SearchLimits): Plan {
  const random = new Random(seed, 'search');
  const pick = <Name extends string>(weights: Weights<Name>): Name => {
    const entries = Object.entries(weights) as [Name, number][];
    let left = random.fraction() * entries.reduce((sum, [, weight]) => sum + weight, 0);
    for (const [name, weight] of entries) {
      left -= weight;
      if (left < 0) return name;
    }
    return (entries[0] as [Name, number])[0];
  };
  const span = (weights: Weights<Span['of']>): Span => ({ of: pick(weights), times: 2 * random.fraction() });
  const part = (weights: Weights<Role>): Part => ({ role: pick(weights), which: random.fraction() });
  // A product of two fractions favours early moments, which leave time for the consequences.
  const moment = (): PlannedFault['moment'] => ({ kind: pick(MOMENTS), which: random.fraction() * random.fraction() });

  // Each seed has its own mix of kinds, so that some runs pile up one kind, which an even mix would hardly ever do.
  const mix: Weights<FaultKind> = Object.fromEntries(allowed.map((kind) => [kind, 0.05 + random.below(3) ** 2]));
  const nodeRoles = targets === 'apps' ? {} : NODE_ROLES;
  const appRoles = targets === 'nodes' ? {} : APP_ROLES;
  const focus = moment();
  const faults = Array.from({ length: max + SPARES }, (_, index): PlannedFault => {
    const kind = pick(mix);
    const cue = pick(index === 0 ? FIRST_CUES : LATER_CUES);
    return {
      kind,
      moment: random.below(5) === 0 ? moment() : focus,
      cue,
      offset: span(
        cue === 'before' ? LEADS : cue === 'any-time' ? { run: 1 } : cue === 'asked' ? { nothing: 1 } : DELAYS,
      ),
      target: part({ ...nodeRoles, ...appRoles }),
      other: part({ ...FAR_ENDS, ...(kind === 'partition' && appRoles) }),
      shape: pick({ single: 3, outward: 1, inward: 1, group: 2 }),
      size: span(SIZES[kind] ?? { nothing: 1, second: 2 }),
      length: random.below(3) === 0 ? undefined : span(LENGTHS),
      isOdd: random.below(4) === 0,
    };
  });
  return { count: 1 + random.below(max), faults };
}
