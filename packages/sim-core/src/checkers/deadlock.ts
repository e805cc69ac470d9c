import type { EventOf, TraceEvent } from '../events/index.ts';
import type { ViolationOf } from './violation.ts';

type Wait = EventOf<'lock.waiting'>;
type Grant = EventOf<'lock.acquired'>;

const sideOf = ({ owner, kind }: { owner: string; kind?: string }): string => `${owner} ${kind}`;

/**
 * Finds tasks that, when the run ends, wait in a circle, each for a lock that the next one holds.
 * A lease or a limited wait ends by itself, and so does not count. Semaphores and RedLocks are left out.
 */
export class DeadlockCheck {
  /** By owner: how its wait began. */
  private readonly waits = new Map<string, Wait>();
  /** By lock, then by `sideOf`. */
  private readonly grants = new Map<string, Map<string, Grant>>();

  read(event: TraceEvent): void {
    if (event.type === 'app.crashed') {
      for (const [owner, { app }] of this.waits) if (app === event.app) this.waits.delete(owner);
    }
    if (!('lock' in event) || 'on' in event) return;
    const { lock, owner } = event;
    if (event.type === 'lock.waiting' && event.waitMs === undefined && this.waits.get(owner)?.lock !== lock)
      this.waits.set(owner, event);
    if (event.type === 'lock.acquired' || event.type === 'lock.gave-up') this.waits.delete(owner);
    if (event.type === 'lock.acquired' && event.watchdog)
      this.grants.set(lock, (this.grants.get(lock) ?? new Map()).set(sideOf(event), event));
    if (event.type === 'lock.lost' || (event.type === 'lock.released' && event.holdCount === 0))
      this.grants.get(lock)?.delete(sideOf(event));
  }

  finish(runEndMs: number): ViolationOf<'progress'>[] {
    const seen = new Set<Wait>();
    return [...this.waits.values()].flatMap((first) => {
      const circle = this.circleFrom(first, [], seen);
      if (!circle) return [];
      const links = circle.flatMap((wait, index) => [
        wait,
        ...this.blockersOf(wait).filter(({ owner }) => owner === (circle[index + 1] ?? circle[0])?.owner),
      ]);
      const { at, id, lock } = links.reduce((latest, link) => (link.id > latest.id ? link : latest));
      const [apps, cycle] = [circle.map(({ app }) => app), circle.map((wait) => wait.lock)];
      const waits = apps.map(
        (app, index) => `${app} waited for ${cycle[index]}, which ${apps[index + 1] ?? apps[0]} held`,
      );
      return [
        { check: 'progress', at, message: `deadlock: ${waits.join('; ')}`, lock, apps, cycle, to: runEndMs, event: id },
      ];
    });
  }

  private blockersOf({ lock, kind }: Wait): Grant[] {
    return [...(this.grants.get(lock)?.values() ?? [])].filter((grant) => kind !== 'read' || grant.kind !== 'read');
  }

  private circleFrom(wait: Wait, path: readonly Wait[], seen: Set<Wait>): Wait[] | undefined {
    if (path.includes(wait)) return path.slice(path.indexOf(wait));
    if (seen.has(wait)) return undefined;
    seen.add(wait);
    for (const { owner } of this.blockersOf(wait)) {
      const next = this.waits.get(owner);
      const circle = next && this.circleFrom(next, [...path, wait], seen);
      if (circle) return circle;
    }
    return undefined;
  }
}
