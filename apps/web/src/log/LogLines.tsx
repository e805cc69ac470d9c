import { countUpTo, type TraceEvent } from '@slotscope/sim-core/view';
import { type KeyboardEvent, type ReactElement, useEffect, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoarseTime } from '../player/hooks.ts';
import { inspect, useSelection } from '../player/selection.ts';
import { seek } from '../player/store.ts';
import type { Wording } from './line.ts';
import { useRowWindow } from './use-row-window.ts';

const ROW_PX = 40;

interface LogLinesProps {
  events: readonly TraceEvent[];
  word: Wording;
}

export function LogLines({ events, word }: LogLinesProps): ReactElement {
  const { t } = useTranslation();
  const listId = useId();
  const { first, count, reveal, scroller, spacerPx, viewPx, shiftPx } = useRowWindow(events.length, ROW_PX);
  const past = countUpTo(events, ({ at }) => at, useCoarseTime());
  const selected = useSelection(({ selection }) => (selection && 'event' in selection ? selection.event : -1));
  const selectedRow = countUpTo(events, ({ id }) => id, selected) - 1;
  // Many lines can share a moment, and the one that was opened must stay in view.
  const isOpenNow = events[selectedRow]?.id === selected && events[selectedRow]?.at === events[past - 1]?.at;
  const nowRow = isOpenNow ? selectedRow : Math.max(0, past - 1);
  const [cursor, setCursor] = useState(nowRow);
  useEffect(() => {
    setCursor(nowRow);
    reveal(nowRow);
  }, [nowRow, reveal, events]);

  const open = (event: TraceEvent | undefined): void => {
    if (!event) return;
    inspect({ event: event.id });
    seek(event.at);
  };
  const onKeyDown = (press: KeyboardEvent): void => {
    const page = Math.max(1, count - 2);
    const moves: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: page,
      PageUp: -page,
      Home: -Infinity,
      End: Infinity,
    };
    const move = moves[press.key];
    if (move === undefined && press.key !== 'Enter') return;
    press.preventDefault();
    const row = Math.max(0, Math.min(events.length - 1, cursor + (move ?? 0)));
    setCursor(row);
    reveal(row);
    if (move === undefined) open(events[row]);
  };

  return (
    <div
      {...scroller}
      className="log-lines"
      role="listbox"
      tabIndex={0}
      aria-label={t('log.lines')}
      aria-activedescendant={
        cursor >= first && cursor < Math.min(first + count, events.length) ? `${listId}${cursor}` : undefined
      }
      onKeyDown={onKeyDown}
    >
      <div style={{ height: spacerPx }}>
        <div className="log-window" style={{ height: Math.min(viewPx, spacerPx) }}>
          {events.slice(first, first + count).map((event, offset) => {
            const row = first + offset;
            const { source, date, time, mark, text, level, meaning } = word(event);
            return (
              // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list has the focus and the keys
              <div
                key={event.id}
                id={`${listId}${row}`}
                className="log-line"
                style={{ height: ROW_PX, translate: `0 ${-shiftPx}px` }}
                role="option"
                aria-selected={event.id === selected}
                aria-posinset={row + 1}
                aria-setsize={events.length}
                data-level={level}
                data-when={row >= past ? 'later' : row === past - 1 ? 'now' : 'earlier'}
                data-cursor={row === cursor || undefined}
                title={`${text}\n${meaning}`}
                onClick={() => open(event)}
              >
                <div className="mono">
                  <span className="muted">
                    {source} <span className="log-date">{date} </span>
                    {time}
                  </span>{' '}
                  <span className="log-text">
                    {mark} {text}
                  </span>
                </div>
                <div className="log-meaning">{meaning}</div>
              </div>
            );
          })}
        </div>
      </div>
    </div>
  );
}
