import type { TraceEvent, TtlTooth, World } from '@slotscope/sim-core/view';
import { type ScaleLinear, scaleLinear } from 'd3-scale';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { shardStyle } from '../stage/shard-colour.ts';
import { textWidth } from '../stage/text-width.ts';
import { formatDuration } from '../wording/format.ts';
import type { Bar, Lane } from './lanes.ts';

/** Allows for the sans face being narrower than `textWidth` assumes. */
const TEXT_SIZE = 10.5;
const CAPTION_HEIGHT = 14;

interface LaneProps {
  lane: Lane;
  world: World;
  x: ScaleLinear<number, number>;
  height: number;
  /** Nothing later is drawn. */
  horizonMs: number;
}

export function LaneDrawing({ lane, world, x, height, horizonMs }: LaneProps): ReactElement {
  const known = <Item extends { fromMs: number; toMs: number }>(items: Item[]): Item[] =>
    items
      .filter(({ fromMs }) => fromMs <= horizonMs)
      .map((item) => ({ ...item, toMs: Math.min(item.toMs, horizonMs) }));
  const marks = lane.marks.filter(({ at }) => at <= horizonMs);
  return (
    <>
      {known(lane.bars).map((bar) => (
        <BarDrawing key={`${bar.kind} ${bar.fromMs}`} bar={bar} x={x} height={height} />
      ))}
      {marks.map((event, index) => (
        <Mark
          key={event.id}
          event={event}
          x={x(event.at)}
          room={x(marks[index + 1]?.at ?? x.domain()[1] ?? 0) - x(event.at)}
          height={height}
        />
      ))}
      {lane.teeth && <Sawtooth teeth={known(lane.teeth)} world={world} x={x} height={height} />}
    </>
  );
}

function BarDrawing({ bar, x, height }: Pick<LaneProps, 'x' | 'height'> & { bar: Bar }): ReactElement {
  const left = x(bar.fromMs);
  const width = Math.max(x(bar.toMs) - left, 2);
  const needed = textWidth(bar.text, TEXT_SIZE) + 12;
  // A slot move or a cut has its lane to itself, so its words can stand beside a bar too short for them.
  const beside = width < needed && ['migration', 'cut'].includes(bar.kind) && left - x(0) > needed;
  return (
    <g className={`bar ${bar.kind}`}>
      <rect x={left} width={width} height={height} rx={4} />
      {(beside || width >= needed) && (
        <text className={beside ? 'beside' : undefined} x={beside ? left - 6 : left + 8} y={height / 2}>
          {bar.text}
        </text>
      )}
    </g>
  );
}

function Mark({
  event,
  x,
  room,
  height,
}: {
  event: TraceEvent;
  x: number;
  room: number;
  height: number;
}): ReactElement {
  const redirect = event.type.startsWith('redirect.');
  const text = redirect ? event.type.replace('redirect.', '').toUpperCase() : 'key' in event ? (event.key ?? '') : '';
  return (
    <g className={redirect ? 'mark between' : 'mark'}>
      <path d={`M${x} ${height / 2 - 5}l5 5-5 5-5-5z`} />
      {room > textWidth(text, 11) + 16 && (
        <text className="mono" x={x + 9} y={height / 2}>
          {text}
        </text>
      )}
    </g>
  );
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
  return teeth.map(({ fromMs, toMs, expiresAt, node, renewed }, index) => {
    const previous = teeth[index - 1];
    const risesFrom = previous?.toMs === fromMs ? y(previous.expiresAt - fromMs) : height;
    const [left, top] = [x(fromMs), y(expiresAt - fromMs)];
    const slope = `${left} ${top}L${x(toMs)} ${y(expiresAt - toMs)}`;
    const caption = t('timeline.renewed', { ttl: formatDuration(expiresAt - fromMs) });
    const nextRenewalMs = teeth.slice(index + 1).find((tooth) => tooth.renewed)?.fromMs ?? x.domain()[1] ?? 0;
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
