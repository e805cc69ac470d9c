import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { shardStyle } from '../stage/shard-colour.ts';
import { formatDuration, formatMoment } from '../wording/format.ts';
import { ArrowLabel, ArrowLine } from './Arrow.tsx';
import { type Columns, GUTTER } from './columns.ts';
import { NoteBox } from './NoteBox.tsx';
import { type Bar, type Item, middleOf, rangeOf, type Sheet, TALLEST_ARROW } from './sheet.ts';

/** A cut runs beside its host's lifeline, since the host goes on working. */
const CUT_OFFSET = 11;
const BAR_WIDTH = 9;

interface StretchProps {
  sheet: Sheet;
  columns: Columns;
  top: number;
  bottom: number;
  /** Makes an item pressable. */
  wrap?(item: Item, index: number, drawing: ReactElement): ReactElement;
}

/** Part of a sheet, with `top` at zero: SVG's own numbers are too coarse for the far end of a long run. */
export function Stretch({ sheet, columns, top, bottom, wrap }: StretchProps): ReactElement {
  const { t } = useTranslation();
  const { xs, width, world } = columns;
  const [first, end] = rangeOf(sheet.items, top, bottom);
  const [firstAbove] = rangeOf(sheet.items, top - TALLEST_ARROW, bottom);
  const items = sheet.items.slice(first, end);
  const barShape = (bar: Bar): Record<'x' | 'y' | 'height', number> => {
    const y = Math.max(bar.top - top, -BAR_WIDTH);
    const x = (xs.get(bar.host) ?? 0) - BAR_WIDTH / 2 + (bar.kind === 'cut' ? CUT_OFFSET : 0);
    return { x, y, height: Math.max(2, Math.min(bar.bottom, bottom + BAR_WIDTH) - top - y) };
  };
  return (
    <>
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in it takes focus */}
      <g aria-hidden="true">
        {[...xs].map(([host, x]) => (
          <path key={host} className="lifeline" style={shardStyle(world, host)} d={`M${x} 0v${bottom - top}`} />
        ))}
        {sheet.gaps.slice(...rangeOf(sheet.gaps, top, bottom)).map((gap) => (
          <g key={gap.top} className="quiet-gap muted" transform={`translate(0 ${middleOf(gap) - top})`}>
            <rect x={GUTTER} y={-4} width={width - GUTTER} height={8} />
            <path d={`M${GUTTER} 0H${width - 6}`} />
            <text x={GUTTER - 6}>{`+${formatDuration(gap.toMs - gap.fromMs)}`}</text>
          </g>
        ))}
        {sheet.bars.map(
          (bar, index) =>
            bar.top < bottom &&
            bar.bottom > top && (
              <rect key={index} className={`span ${bar.kind}`} width={BAR_WIDTH} rx={2} {...barShape(bar)}>
                <title>{t(`diagram.span.${bar.kind}`)}</title>
              </rect>
            ),
        )}
        {items.map(
          (item, index) =>
            formatMoment(item.at) !== formatMoment(items[index - 1]?.at ?? -1) && (
              <text key={item.top} className="moment mono muted" x={GUTTER - 6} y={middleOf(item) - top}>
                {(item.at / 1000).toFixed(3)}
              </text>
            ),
        )}
        {sheet.items
          .slice(firstAbove, end)
          .map((item) => 'flight' in item && <ArrowLine key={item.top} arrow={item} columns={columns} top={top} />)}
      </g>
      {items.map((item, index) => {
        const drawing =
          'note' in item ? (
            <NoteBox key={item.top} note={item.note} columns={columns} y={middleOf(item) - top} />
          ) : (
            <ArrowLabel key={item.top} arrow={item} columns={columns} top={top} />
          );
        return wrap?.(item, first + index, drawing) ?? drawing;
      })}
    </>
  );
}
