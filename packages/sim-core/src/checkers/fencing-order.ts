import type { TraceEvent } from '../events/index.ts';
import type { ViolationOf } from './violation.ts';

/** Finds each task that enters a fenced lock with a token no greater than that of one who entered before. */
export class FencingOrderCheck {
  readonly violations: ViolationOf<'fencing-order'>[] = [];
  /** By lock. */
  private readonly highest = new Map<string, { app: string; token: number }>();

  read(event: TraceEvent): void {
    if (event.type !== 'hold.began' || event.token === undefined) return;
    const { app, lock, token, at, id } = event;
    const earlier = this.highest.get(lock);
    if (!earlier || token > earlier.token) {
      this.highest.set(lock, { app, token });
      return;
    }
    const message = `${app} got token ${token} for ${lock} after ${earlier.app} had got token ${earlier.token}`;
    const details = { lock, apps: [earlier.app, app], token, earlierToken: earlier.token };
    this.violations.push({ check: 'fencing-order', at, message, ...details, event: id });
  }
}
