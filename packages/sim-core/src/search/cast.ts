import { SLOT_COUNT } from 'redisson-ts/core';
import { placements } from '../node/topology.ts';
import type { Direction } from '../scenario/scenario.ts';
import type { Moment } from './moments.ts';
import type { Part, PlannedFault, Role, Span } from './plan.ts';
import type { Survey } from './survey.ts';

/** The watchdog's, for a moment that has no lock. */
const USUAL_LEASE_MS = 30_000;

export const pickFrom = <Item>(items: readonly Item[], which: number): Item | undefined =>
  items[Math.floor(which * items.length)];

/** What a plan's roles and spans come to in one scenario, at one of its moments. */
export class Cast {
  /** Undefined if no app asks anything of Redis. */
  readonly moment: Moment | undefined;
  readonly slot: number;
  readonly hosts: Record<Role, string[]>;
  private readonly unitsMs: Record<Span['of'], number>;
  private readonly longestMs: number;

  constructor(survey: Survey, { kind, which }: PlannedFault['moment']) {
    const { scenario, moments, apps } = survey;
    const alike = moments.filter((moment) => moment.kind === kind);
    const moment = pickFrom(alike.length > 0 ? alike : moments, which);
    this.moment = moment;
    this.slot = moment?.slot ?? Math.floor(which * SLOT_COUNT);

    const nodes = placements(scenario.topology);
    const named = (test: (node: (typeof nodes)[number]) => unknown): string[] =>
      nodes.filter(test).map(({ name }) => name);
    const serving = named(({ name }) => moment?.nodes.includes(name));
    const masters = serving.length > 0 ? serving : named(({ master, sentinel }) => !master && !sentinel);
    const holders = apps.filter((app) => !moment || app === moment.app);
    this.hosts = {
      master: masters,
      replica: named(({ master }) => master && masters.includes(master)),
      arbiter: named(({ name, master }) => !master && !masters.includes(name)),
      node: named(() => true),
      holder: holders,
      rival: apps.filter((app) => !holders.includes(app)),
    };
    this.unitsMs = {
      nothing: 0,
      latency: 2 * (scenario.network.latencyMs + scenario.network.jitterMs),
      tenth: 100,
      second: 1000,
      detection: survey.detectionMs,
      lease: moment?.leaseMs ?? moments.find(({ leaseMs }) => leaseMs)?.leaseMs ?? USUAL_LEASE_MS,
      'replication-timeout': survey.replicationTimeoutMs,
      run: scenario.durationMs / 2,
    };
    this.longestMs = scenario.durationMs;
  }

  /** A node's role that nobody has, such as the replica of a lone node, falls to any node. */
  host({ role, which }: Part, besides?: string): string | undefined {
    const understudies = role === 'holder' || role === 'rival' ? this.hosts.holder : this.hosts.node;
    const [able = []] = [this.hosts[role], understudies]
      .map((hosts) => hosts.filter((host) => host !== besides))
      .filter(({ length }) => length > 0);
    return pickFrom(able, which);
  }

  /** Who is cut off with `host`. Undefined if there is nobody to be cut off from. */
  side(host: string, { target, other, shape }: PlannedFault): string[] | undefined {
    const { node, holder, rival } = this.hosts;
    const everyone = node.length + holder.length + rival.length;
    const company = shape === 'single' ? [] : shape === 'group' ? this.hosts[target.role] : [this.host(other) ?? host];
    const group = [...new Set([host, ...company])];
    return [group, [host]].find(({ length }) => length < everyone);
  }

  links(host: string, { target, other, shape }: PlannedFault): Direction[] | undefined {
    // The link that matters most is a master's to its replica, and anyone else's to the master.
    const role = other.role === 'replica' && target.role !== 'master' ? 'master' : other.role;
    const far = this.host({ ...other, role }, host);
    if (far === undefined) return undefined;
    const outward: Direction = [host, far];
    const inward: Direction = [far, host];
    return shape === 'outward' ? [outward] : shape === 'inward' ? [inward] : [outward, inward];
  }

  /** In whole milliseconds, and no longer than the run. */
  ms({ of, times }: Span): number {
    return Math.floor(Math.min(this.unitsMs[of] * times, this.longestMs));
  }
}
