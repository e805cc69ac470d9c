import { type KeyboardEvent, type MouseEvent, memo, type ReactElement } from 'react';
import type { Outcome } from '../simulation/search-jobs.ts';
import type { Pledge } from './choices.ts';
import { useSearchMessages } from './messages.ts';
import { breaks, type Series, seedsUpTo } from './store.ts';

const MARKS = { waiting: '', held: '·', broke: '✕', failed: '!' };
const MOST_LARGE_SQUARES = 200;

type State = keyof typeof MARKS;

export function stateOf(outcome: Outcome | undefined, promise: Pledge): State {
  return outcome ? (outcome.error ? 'failed' : breaks(outcome, promise) ? 'broke' : 'held') : 'waiting';
}

interface SeedGridProps {
  seeds: number;
  outcomes?: Series['outcomes'];
  promise: Pledge;
  current?: number;
  onShow(seed: number): void;
  onOpen(seed: number): void;
}

const seedAt = (target: EventTarget): number => Number((target as HTMLElement).dataset.seed);

/** One stop for Tab. The arrows move inside it. */
export function SeedGrid({ seeds, outcomes, promise, current, onShow, onOpen }: SeedGridProps): ReactElement {
  const t = useSearchMessages();

  function move(event: KeyboardEvent<HTMLElement>): void {
    const grid = event.currentTarget;
    const columns = getComputedStyle(grid).gridTemplateColumns.split(' ').length;
    const from = seedAt(event.target);
    const to = {
      ArrowLeft: from - 1,
      ArrowRight: from + 1,
      ArrowUp: from - columns,
      ArrowDown: from + columns,
      Home: 1,
      End: seeds,
    }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const square = grid.children[to - 1] as HTMLElement | undefined;
    square?.focus();
    if (square) onShow(to);
  }

  function open({ target }: MouseEvent): void {
    if (seedAt(target)) onOpen(seedAt(target));
  }

  return (
    <>
      <div
        className={seeds > MOST_LARGE_SQUARES ? 'seed-grid dense' : 'seed-grid'}
        role="toolbar"
        aria-label={t('grid')}
        onKeyDown={move}
        onClick={open}
      >
        {seedsUpTo(seeds).map((seed) => (
          <Square
            key={seed}
            seed={seed}
            state={stateOf(outcomes?.[seed], promise)}
            isCurrent={seed === current}
            isTabStop={seed === (current ?? 1)}
          />
        ))}
      </div>
      <p className="seed-legend muted" aria-hidden="true">
        {(['broke', 'held', 'waiting'] as const).map((state) => (
          <span key={state}>
            <span className={`seed-square seed-${state}`}>{MARKS[state]}</span> {t(`state.${state}`)}
          </span>
        ))}
      </p>
    </>
  );
}

interface SquareProps {
  seed: number;
  state: State;
  isCurrent: boolean;
  isTabStop: boolean;
}

const Square = memo(function Square({ seed, state, isCurrent, isTabStop }: SquareProps): ReactElement {
  const t = useSearchMessages();
  const label = t('square', { seed, state: t(`state.${state}`) });
  return (
    <button
      type="button"
      className={`seed-square seed-${state}`}
      data-seed={seed}
      tabIndex={isTabStop ? 0 : -1}
      aria-current={isCurrent}
      aria-label={label}
      title={label}
    >
      {MARKS[state]}
    </button>
  );
});
