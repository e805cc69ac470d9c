import type { EventOf } from '@slotscope/sim-core/view';

export const HURDLES = ['eligible', 'priority', 'offset', 'id'] as const;
type Hurdle = (typeof HURDLES)[number];

export interface Runner {
  name: string;
  priority?: number;
  offset?: number;
  /** Absent for the one that was chosen. */
  fellAt?: Hurdle;
}

/** For each replica, the first test in which it did worse than the chosen one. */
export function readRunners({ ranking }: EventOf<'sentinel.selected'>, replicas: readonly string[]): Runner[] {
  const [best] = ranking;
  return replicas.map((name) => {
    const entry = ranking.find((ranked) => ranked.name === name);
    if (!entry) return { name, fellAt: 'eligible' };
    if (entry === best) return entry;
    const fellAt = entry.priority !== best?.priority ? 'priority' : entry.offset !== best.offset ? 'offset' : 'id';
    return { ...entry, fellAt };
  });
}
