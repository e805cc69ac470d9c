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
  of: 'nothing' | 'latency' | 'tenth' | 'second' | 'detection' | 'lease' | 'replication-timeout' | 'run';
  times: number;
}

/** What nodes do about an earlier fault. */
export type Reaction = 'suspicion' | 'election' | 'promotion' | 'sync' | 'resync' | 'return';

type Cue = 'before' | 'asked' | 'done' | 'any-time' | Reaction;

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
  /** A link is cut one way if `outward` or `inward`. A partition then has both hosts, and as a `group` the whole role. */
  shape: 'single' | 'outward' | 'inward' | 'group';
  /** A latency, a clock's jump or a migration's pace. */
  size: Span;
  /** From its start, or from the moment if it comes before. Undefined if it lasts. */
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
const SETUP_CUES: Weights<Cue> = { before: 3, asked: 2 };
const FIRST_CUES: Weights<Cue> = { before: 2, asked: 1, done: 6, 'any-time': 3 };
const REACTIONS: Weights<Cue> = { suspicion: 1, election: 1, promotion: 1, sync: 0.5, resync: 0.5, return: 0.5 };
const LATER_CUES: Weights<Cue> = { ...FIRST_CUES, done: 3, ...REACTIONS };
const NODE_ROLES: Weights<Role> = { master: 7, replica: 1.5, arbiter: 1, node: 1 };
const APP_ROLES: Weights<Role> = { holder: 3, rival: 1 };
/** Apps pause far more often than servers do. */
const FROZEN_APP_ROLES: Weights<Role> = { holder: 12, rival: 1 };
/** Before a moment, a fault tells most if it lets the moment happen: so it is of a link, or of a bystander. */
const SETUP_KINDS: Weights<FaultKind> = { partition: 2, cut: 2, slow: 2, restart: 0.5 };
const SETUP_ROLES: Weights<Role> = { master: 3, replica: 6, arbiter: 1, node: 0.5 };
const FAR_ENDS: Weights<Role> = { replica: 6, master: 2, arbiter: 2, node: 1 };
const DELAYS: Weights<Span['of']> = { nothing: 4, latency: 1, tenth: 1, second: 2, detection: 1, lease: 1 };
const OFFSETS: Partial<Record<Cue, Weights<Span['of']>>> = {
  before: { latency: 1, second: 4, detection: 2, 'replication-timeout': 1 },
  asked: { nothing: 1 },
  'any-time': { run: 1 },
};
const LENGTHS: Weights<Span['of']> = {
  tenth: 2,
  second: 3,
  detection: 3,
  lease: 3,
  'replication-timeout': 0.5,
  run: 1,
};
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
  const mix = allowed.map((kind) => ({ kind, weight: pick({ rare: 1, usual: 2 }) === 'rare' ? 0.1 : 1 }));
  const focus = moment();
  const count = 1 + random.below(max);
  // Half of the runs with room for it weaken the system before the moment, and strike just after it.
  const opening: Weights<Cue>[] = count > 1 && random.below(2) === 0 ? [SETUP_CUES, { done: 1 }] : [FIRST_CUES];
  const faults = Array.from({ length: max + SPARES }, (_, index): PlannedFault => {
    const cue = pick(opening[index] ?? LATER_CUES);
    const isSetup = cue in SETUP_CUES;
    const suited = isSetup ? SETUP_KINDS : {};
    const kind = pick<FaultKind>(
      Object.fromEntries(mix.map(({ kind, weight }) => [kind, weight * (suited[kind] ?? 1)])),
    );
    const nodeRoles = targets === 'apps' ? {} : isSetup ? SETUP_ROLES : NODE_ROLES;
    const appRoles = targets === 'nodes' ? {} : kind === 'freeze' ? FROZEN_APP_ROLES : APP_ROLES;
    return {
      kind,
      moment: index >= opening.length && random.below(4) === 0 ? moment() : focus,
      cue,
      offset: span(OFFSETS[cue] ?? DELAYS),
      target: part({ ...nodeRoles, ...appRoles }),
      other: part({ ...FAR_ENDS, ...(kind === 'partition' && appRoles) }),
      shape: pick({ single: 3, outward: 1, inward: 1, group: 3 }),
      size: span(SIZES[kind] ?? { nothing: 1, second: 2 }),
      length: random.below(3) === 0 ? undefined : span(LENGTHS),
      isOdd: random.below(4) === 0,
    };
  });
  return { count, faults };
}
