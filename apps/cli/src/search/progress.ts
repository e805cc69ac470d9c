import { formatCount, plural } from '@slotscope/sim-core/scenario';
import type { SeedRange } from '@slotscope/sim-core/search';
import type { Findings } from './hunt.ts';

const REDRAW_MS = 100;

/** Keeps one line up to date on a terminal, and says nothing elsewhere. Returns the function that wipes it. */
export function showProgress(findings: Findings, { first, last }: SeedRange, jobs: number): () => void {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === 'dumb') return () => {};
  const startMs = performance.now();
  const draw = (text: string): void => {
    stderr.cursorTo(0);
    // A line that wrapped could not be drawn over.
    stderr.write(text.slice(0, (stderr.columns || 80) - 1));
    stderr.clearLine(1);
  };
  const timer = setInterval(() => {
    const { find, tally } = findings;
    const perSecond = formatCount(Math.round((tally.seeds * 1000) / (performance.now() - startMs)));
    draw(
      find
        ? `Seed ${find.seed} breaks it. Shrinking: ${plural(find.faults.length, 'fault')} left. Ctrl-C keeps this find.`
        : `${formatCount(tally.seeds)} of ${plural(last - first + 1, 'seed')} · ${perSecond} a second · ${plural(jobs, 'thread')}`,
    );
  }, REDRAW_MS);
  return () => {
    clearInterval(timer);
    draw('');
  };
}
