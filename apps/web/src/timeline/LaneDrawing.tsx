import type { TtlTooth, World } from '@slotscope/sim-core/view';
import { type ScaleLinear, scaleLinear } from 'd3-scale';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { shardStyle } from '../stage/shard-colour.ts';
import { textWidth } from '../stage/text-width.ts';
import { formatDuration } from '../wording/format.ts';
import { captionShortBar, INSET, TEXT_SIZE } from './bar-captions.ts';
import type { Bar, Lane, Mark } from './lanes.ts';
import { captionMarks } from './mark-captions.ts';
import { thinBars, thinTeeth } from './thin.ts';

const CAPTION_HEIGHT = 14;

interface LaneProps {
  lane: Lane;
  world: World;
  x: ScaleLinear<number, number>;
  height: number;
  /** Nothing later is drawn. */
  horizonMs: number;
  /** In pixels: where words must end. */
  wordsEnd: number;
}

export function LaneDrawing({ lane, world, x, height, horizonMs, wordsEnd }: LaneProps): ReactElement {
  const [startMs = 0] = x.domain();
  const inView = <Item extends { fromMs: number; toMs: number }>(items: Item[]): Item[] =>
    items
      .filter(({ fromMs, toMs }) => fromMs <= horizonMs && toMs >= startMs)
      .map((item) => ({ ...item, toMs: Math.min(item.toMs, horizonMs) }));
  const bars = thinBars(
    inView(lane.bars).map((bar) => ({ ...bar, fromMs: Math.max(bar.fromMs, startMs) })),
    x,
  );
  const marks = lane.marks.filter(({ atMs }) => atMs >= startMs && atMs <= horizonMs);
  return (
    <>
      {bars.map((bar, index) => (
        <BarDrawing
          key={`${bar.kind} ${bar.fromMs} ${bar.text}`}
          bar={bar}
          x={x}
          height={height}
          wordsEnd={wordsEnd}
          alone={lane.bars.length === 1 && lane.marks.length === 0}
          over={[...bars.slice(index + 1), ...marks.map(({ atMs }) => ({ fromMs: atMs, toMs: atMs }))]}
        />
      ))}
      <Marks marks={marks} x={x} height={height} wordsEnd={wordsEnd} bars={bars} />
      {lane.teeth && <Sawtooth teeth={thinTeeth(inView(lane.teeth), x)} world={world} x={x} height={height} />}
    </>
  );
}

interface BarProps extends Pick<LaneProps, 'x' | 'height' | 'wordsEnd'> {
  bar: Bar;
  alone: boolean;
  /** The bars and marks that are drawn after it, and may cover it. */
  over: Pick<Bar, 'fromMs' | 'toMs'>[];
}

/** The words of a bar too short for them stand beside it, if it has its lane to itself. */
function BarDrawing({ bar, x, height, wordsEnd, alone, over }: BarProps): ReactElement {
  const left = x(bar.fromMs);
  const width = Math.max(x(bar.toMs) - left, 2);
  const text = textWidth(bar.text, TEXT_SIZE) + 12 > width ? (bar.short ?? bar.text) : bar.text;
  const needed = textWidth(text, TEXT_SIZE) + 12;
  const fits =
    width >= needed && over.every(({ fromMs, toMs }) => x(fromMs) >= left + needed || x(toMs) <= left + INSET);
  const caption = fits
    ? { place: 'inside', x: left + INSET, text }
    : alone && captionShortBar(bar, [left, left + width], [x.range()[0] ?? 0, wordsEnd]);
  return (
    <g className={`bar ${bar.kind}`}>
      <title>{bar.text}</title>
      <rect x={left} width={width} height={height} rx={4} />
      {caption && (
        <text className={caption.place} x={caption.x} y={height / 2}>
          {caption.text}
        </text>
      )}
    </g>
  );
}

function Marks({
  marks,
  x,
  height,
  wordsEnd,
  bars,
}: Pick<LaneProps, 'x' | 'height' | 'wordsEnd'> & { marks: Mark[]; bars: Bar[] }): ReactElement[] {
  const spans = bars.map(({ fromMs, toMs }) => [x(fromMs), x(toMs)] as const);
  return captionMarks(marks, x, spans, [x.range()[0] ?? 0, wordsEnd]).map(({ mark, left, title, before, after }) => (
    <g key={mark.id} className={`mark ${mark.tone}`}>
      <title>{title}</title>
      <path d={`M${left} ${height / 2 - 5}l5 5-5 5-5-5z`} />
      <text className="mono" x={before ? before.right - 8 : left + 8} y={height / 2} textAnchor={before && 'end'}>
        {before?.text ?? after}
      </text>
    </g>
  ));
}

function Sawtooth({
  teeth,
  world,
  x,
  height,
}: Pick<LaneProps, 'world' | 'x' | 'height'> & { teeth: TtlTooth[] }): ReactElement[] {
  const { t } = useTranslation();
  const longestMs = Math.max(...teeth.map(({ fromMs, expiresAt }) => expiresAt - fromMs));
  const y = scaleLinear([0, longestMs], [height, CAPTION_HEIGHT]);
  const [startMs = 0] = x.domain();
  return teeth.map((tooth, index) => {
    const { toMs, expiresAt, node } = tooth;
    const fromMs = Math.max(tooth.fromMs, startMs);
    const renewed = tooth.renewed && fromMs === tooth.fromMs;
    const previous = teeth[index - 1];
    const risesFrom = previous?.toMs === fromMs ? y(previous.expiresAt - fromMs) : height;
    const [left, top] = [x(fromMs), y(expiresAt - fromMs)];
    const slope = `${left} ${top}L${x(toMs)} ${y(expiresAt - toMs)}`;
    const caption = t('timeline.renewed', { ttl: formatDuration(expiresAt - fromMs) });
    const nextRenewalMs = teeth.slice(index + 1).find((later) => later.renewed)?.fromMs ?? x.domain()[1] ?? 0;
    return (
      <g key={`${node} ${fromMs}`} className="tooth" style={shardStyle(world, node)}>
        <path className="area" d={`M${left} ${height}L${slope}V${height}z`} />
        <path className="edge" d={`M${left} ${risesFrom}L${slope}`} />
        {renewed && <circle cx={left} cy={top} r={3.5} data-testid="renewal" />}
        {renewed && x(nextRenewalMs) - left > textWidth(caption, TEXT_SIZE) + 10 && (
          <text className="muted" x={left + 7} y={top - 8}>
            {caption}
          </text>
        )}
      </g>
    );
  });
}
