import { countUpTo } from '@slotscope/sim-core/view';
import { type KeyboardEvent, type ReactElement, useState } from 'react';
import { shallow } from 'zustand/shallow';
import { useRecording } from '../player/hooks.ts';
import { inspect, useSelection } from '../player/selection.ts';
import { seek, usePlayer } from '../player/store.ts';
import { formatMoment, hostName } from '../wording/format.ts';
import { arrowText } from './Arrow.tsx';
import { noteText } from './note-text.ts';
import { type Item, type Sheet, selectionOf } from './sheet.ts';

const STRIDES: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 15, PageUp: -15 };

interface Picking {
  /** The position of the item that was last picked. */
  picked: number | undefined;
  onKeyDown(event: KeyboardEvent): void;
  wrap(item: Item, index: number, drawing: ReactElement): ReactElement;
}

export const optionId = (index: number): string => `diagram-item-${index}`;

/** Makes a sheet's items the options of a list. Picking one goes to its moment and inspects it. */
export function usePicking(sheet: Sheet, reveal: (item: Item) => void): Picking {
  const { flights } = useRecording();
  const selection = useSelection((state) => state.selection);
  const [last, setLast] = useState<{ sheet: Sheet; index: number }>();
  const picked = last?.sheet === sheet ? last.index : undefined;
  const pick = (index: number): void => {
    const item = sheet.items[index];
    if (!item) return;
    setLast({ sheet, index });
    seek(item.at);
    inspect(selectionOf(item));
    reveal(item);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const stride = STRIDES[event.key];
    if (!stride) return;
    event.preventDefault();
    const { timeMs } = usePlayer.getState();
    const past = countUpTo(sheet.items, ({ at }) => at, timeMs);
    // Many items can share a moment, so the time alone says where to go on from only once it has moved.
    const from = picked !== undefined && sheet.items[picked]?.at === timeMs ? picked : past - Number(stride > 0);
    pick(Math.max(0, Math.min(from + stride, sheet.items.length - 1)));
  };
  const wordsOf = (item: Item): string =>
    'note' in item
      ? noteText(item.note, flights)
      : `${hostName(item.flight.from)} → ${hostName(item.flight.to)}: ${arrowText(item).join(' ').trim()}`;
  const wrap: Picking['wrap'] = (item, index, drawing) => (
    <g
      key={item.top}
      id={optionId(index)}
      role="option"
      aria-selected={shallow(selection, selectionOf(item))}
      aria-label={`${formatMoment(item.at)}, ${wordsOf(item)}`}
      onClick={() => pick(index)}
    >
      <title>{wordsOf(item)}</title>
      {drawing}
    </g>
  );
  return { picked, onKeyDown, wrap };
}
