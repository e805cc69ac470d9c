import { countUpTo } from '@slotscope/sim-core/view';
import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactElement, useEffect, useMemo, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { noteText } from '../diagram/note-text.ts';
import { type Note, notesOf } from '../diagram/notes.ts';
import { inspect } from '../player/selection.ts';
import { seek, usePlayer } from '../player/store.ts';
import type { Recording } from '../simulation/recording.ts';
import { formatMoment } from '../wording/format.ts';
import { align } from './align.ts';
import type { Parting } from './parting.ts';

export const SIDES = ['present', 'branch'] as const;
type Runs = Record<(typeof SIDES)[number], Recording>;

const ROW_HEIGHT = 27;

interface StoriesProps {
  runs: Runs;
  parting: Parting;
  onlyDifferences: boolean;
}

/** What happens in each run after they part, in one order of time. */
export function Stories({ runs, parting, onlyDifferences }: StoriesProps): ReactElement {
  const { t } = useTranslation();
  const pairs = useMemo(() => {
    const storyOf = (run: Recording): Note[] =>
      notesOf(run).filter(({ id, at, violation }) => (violation ? at >= parting.atMs : id >= parting.shared));
    return align(storyOf(runs.present), storyOf(runs.branch));
  }, [runs, parting]);
  const rows = useMemo(
    () => (onlyDifferences ? pairs.filter(({ present, branch }) => !present || !branch) : pairs),
    [pairs, onlyDifferences],
  );
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  });
  const latest = usePlayer(({ timeMs }) => countUpTo(rows, ({ at }) => at, timeMs) - 1);
  // The list opens where the runs part, and follows only once time moves.
  const followed = useRef(latest);
  useEffect(() => {
    if (latest !== followed.current) list.scrollToIndex(Math.max(0, latest));
    followed.current = latest;
  }, [list, latest]);

  return (
    <div ref={scroller} className="stories">
      {rows.length === 0 && <p className="compare-line muted">{t('compare.same-story')}</p>}
      <ol style={{ height: list.getTotalSize() }} aria-label={t('compare.stories')}>
        {list.getVirtualItems().map(({ index, start }) => {
          const pair = rows[index];
          return (
            <li
              key={index}
              ref={list.measureElement}
              className={`compare-row ${pair?.present && pair.branch ? 'same' : 'different'}`}
              style={{ top: start }}
              data-index={index}
              aria-current={index === latest}
            >
              <span className="mono muted">{formatMoment(pair?.at ?? 0)}</span>
              {SIDES.map((side) => (
                <Beat key={side} side={side} note={pair?.[side]} run={runs[side]} />
              ))}
            </li>
          );
        })}
      </ol>
    </div>
  );
}

function Beat({ side, note, run }: { side: keyof Runs; note: Note | undefined; run: Recording }): ReactElement {
  const { t } = useTranslation();
  if (!note) return <span />;
  const text = noteText(note, run.flights);
  const goThere = (): void => {
    seek(note.at);
    // The inspector reads the present run, in which a branch's ids mean something else.
    if (side === 'present') inspect(note.selection);
  };
  return (
    <button type="button" className={note.tone} aria-label={t(`compare.in-${side}`, { text })} onClick={goThere}>
      {text}
    </button>
  );
}
