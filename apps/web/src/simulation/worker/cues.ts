import type { HeldRun } from '@slotscope/sim-core';
import type { Cue } from '../protocol.ts';
import { messageSelf } from './drain.ts';

/** How far a run goes between two looks at its cues. */
const STRIDE_MS = 5000;

export class Dropped extends Error {}

/** Moves a held run as the page says. Only the latest cue counts. */
export class Cues {
  private latest: Cue = { untilMs: 0 };
  private wake = (): void => {};

  hear(cue: Cue): void {
    this.latest = cue;
    this.wake();
  }

  /** Resolves, with the moment that the page is waiting for, once the run has its last steps. */
  async steer(run: HeldRun): Promise<number | undefined> {
    for (let reachedMs = 0; ; ) {
      const cue = this.latest;
      if (cue === 'drop') throw new Dropped();
      if ('later' in cue) {
        run.amend(cue.kept, cue.later);
        return cue.wantedMs;
      }
      if (reachedMs < cue.untilMs) {
        reachedMs = Math.min(cue.untilMs, reachedMs + STRIDE_MS);
        await run.advanceTo(reachedMs);
        await messageSelf();
      } else await new Promise<void>((resolve) => (this.wake = resolve));
    }
  }
}
