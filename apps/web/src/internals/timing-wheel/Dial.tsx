import { arc, pointRadial } from 'd3-shape';
import type { ReactElement } from 'react';
import { isRemoval, type WheelProps } from './props.ts';
import { seconds, taskOf } from './words.ts';

const INNER = 82;
const OUTER = 116;
const DOT_GAP = 10.5;
const LABELS = [0, 0.25, 0.5, 0.75];
const TURN = 2 * Math.PI;

const sector = arc().padAngle(0.014);

/** The whole wheel. Each sector is a stretch of buckets, with a dot for each of its first tasks. */
export function Dial({ picture, step, onZoom, t }: WheelProps): ReactElement {
  const { stretches, detail, hand, bucketCount, nowMs, tickMs, tasks } = picture;
  const current = taskOf(step);
  const angleOf = (stretch: number): number => (stretch / stretches.length) * TURN;
  const currentStretch = current && Math.floor(current.bucket / detail.buckets.length);
  const dotAt = (stretch: number, rank: number): { cx: number; cy: number } => {
    const [cx, cy] = pointRadial(angleOf(stretch + 0.5), OUTER - 6.5 - rank * DOT_GAP);
    return { cx, cy };
  };
  const ticks = Math.floor(nowMs / tickMs);
  return (
    <svg
      className="wheel-dial"
      viewBox="-142 -132 284 264"
      role="img"
      aria-label={t('dial.label', { hand, total: tasks.count })}
    >
      {stretches.map(({ count, first }, stretch) => (
        <g key={stretch} data-stretch={stretch} onPointerUp={() => onZoom(stretch)}>
          <path
            className="wheel-sector"
            data-zoomed={stretch === detail.stretch || undefined}
            data-crowded={count > first.length || undefined}
            d={
              sector({
                innerRadius: INNER,
                outerRadius: OUTER,
                startAngle: angleOf(stretch),
                endAngle: angleOf(stretch + 1),
              }) ?? ''
            }
          />
          {first.map(({ id, kind, turnsLeft }, rank) => (
            <circle
              key={id}
              className="wheel-dot"
              data-kind={kind}
              data-later={turnsLeft > 0 || undefined}
              r={3.3}
              {...dotAt(stretch, rank)}
            />
          ))}
        </g>
      ))}
      {currentStretch !== undefined && (
        <circle
          className="wheel-pointer"
          data-kind={current?.kind}
          data-gone={isRemoval(step) || undefined}
          r={7.5}
          {...dotAt(
            currentStretch,
            Math.max(0, stretches[currentStretch]?.first.findIndex(({ id }) => id === current?.id) ?? 0),
          )}
        />
      )}
      {LABELS.map((share) => {
        const [x, y] = pointRadial(share * TURN, OUTER + (share % 0.5 === 0 ? 9 : 14));
        return (
          <text key={share} className="wheel-mark" x={x} y={y}>
            {share * bucketCount}
          </text>
        );
      })}
      <g className="wheel-hand" style={{ rotate: `${(ticks + 0.5) / bucketCount}turn` }}>
        <path d={`M0 ${-INNER + 1}l5 22h-10z`} />
        <line y1={-INNER} y2={-OUTER - 2} />
      </g>
      <text className="wheel-now" y={-8}>
        {seconds(nowMs)} s
      </text>
      <text className="wheel-mark" y={13}>
        {t('dial.hand', { hand })}
      </text>
      <text className="wheel-mark" y={28}>
        {t('dial.turn', { turn: Math.floor(ticks / bucketCount) + 1 })}
      </text>
    </svg>
  );
}
