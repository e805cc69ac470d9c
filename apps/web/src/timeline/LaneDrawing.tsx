import type { TtlTooth, World } from '@slotscope/sim-core/view';
import { type ScaleLinear, scaleLinear } from 'd3-scale';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { shardStyle } from '../stage/shard-colour.ts';
import { textWidth } from '../stage/text-width.ts';
import { formatDuration } from '../wording/format.ts';
import type { Bar, Lane, Mark } from './lanes.ts';
import { crowds, thinBars, thinTeeth } from './thin.ts';

/** Allows for the sans face being narrower than `textWidth` assumes. */
const TEXT_SIZE = 10.5;
const CAPTION_HEIGHT = 14;
const MARK_WIDTH = 6;
const MOST_WORDS = 8;

interface LaneProps {
  lane: Lane;
  world: World;
  x: ScaleLinear<number, number>;
  height: number;
  /** Nothing later is drawn. */
  horizonMs: number;
  /** In pixels: where the last mark's words must end. */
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
  return (
    <>
      {bars.map((bar, index) => (
        <BarDrawing
          key={`${bar.kind} ${bar.fromMs} ${bar.text}`}
          bar={bar}
          x={x}
          height={height}
          alone={lane.bars.length === 1 && lane.marks.length === 0}
          over={bars.slice(index + 1)}
        />
      ))}
      <Marks
        marks={lane.marks.filter(({ atMs }) => atMs >= startMs && atMs <= horizonMs)}
        x={x}
        height={height}
        wordsEnd={wordsEnd}
        bars={bars}
      />
      {lane.teeth && <Sawtooth teeth={thinTeeth(inView(lane.teeth), x)} world={world} x={x} height={height} />}
    </>
  );
}

interface BarProps extends Pick<LaneProps, 'x' | 'height'> {
  bar: Bar;
  alone: boolean;
  /** The bars that are drawn after it, and may cover it. */
  over: Bar[];
}

/** The words of a bar too short for them stand beside it, if it has its lane to itself. */
function BarDrawing({ bar, x, height, alone, over }: BarProps): ReactElement {
  const left = x(bar.fromMs);
  const width = Math.max(x(bar.toMs) - left, 2);
  const text = textWidth(bar.text, TEXT_SIZE) + 12 > width ? (bar.short ?? bar.text) : bar.text;
  const needed = textWidth(text, TEXT_SIZE) + 12;
  const fits = width >= needed && over.every(({ fromMs, toMs }) => x(fromMs) >= left + needed || x(toMs) <= left + 8);
  const place = fits ? 'inside' : left - (x.range()[0] ?? 0) > needed ? 'before' : 'after';
  return (
    <g className={`bar ${bar.kind}`}>
      <title>{bar.text}</title>
      <rect x={left} width={width} height={height} rx={4} />
      {(alone || fits) && (
        <text
          className={place}
          x={{ inside: left + 8, before: left - 6, after: left + width + 6 }[place]}
          y={height / 2}
        >
          {text}
        </text>
      )}
    </g>
  );
}

/** Marks too close to be worded one by one hand their words on to the next, which says as many as fit. */
function Marks({
  marks,
  x,
  height,
  wordsEnd,
  bars,
}: Pick<LaneProps, 'x' | 'height' | 'wordsEnd'> & { marks: Mark[]; bars: Bar[] }): ReactElement[] {
  let unsaid: string[] = [];
  return crowds(marks, x, MARK_WIDTH).map((crowd, index, all) => {
    const { id, atMs, tone } = crowd.at(-1) as Mark;
    const left = x(atMs);
    const next = all[index + 1]?.[0];
    const laterBars = bars.flatMap(({ fromMs }) => (fromMs >= atMs ? x(fromMs) : []));
    const room = Math.min(next ? x(next.atMs) : wordsEnd, ...laterBars) - left - 18;
    const own = [...new Set(crowd.flatMap(({ text }) => text || []))].slice(-MOST_WORDS);
    const words = [...new Set([...unsaid, ...own])].slice(-MOST_WORDS);
    const caption = words
      .map((_, first) => words.slice(first).join(', '))
      .find((joined) => textWidth(joined, 11) <= room);
    unsaid = caption ? [] : words;
    return (
      <g key={id} className={`mark ${tone}`}>
        <title>{own.join(', ')}</title>
        <path d={`M${left} ${height / 2 - 5}l5 5-5 5-5-5z`} />
        <text className="mono" x={left + 8} y={height / 2}>
          {caption}
        </text>
      </g>
    );
  });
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
