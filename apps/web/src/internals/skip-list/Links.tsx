import type { ListView } from '@slotscope/sim-core/internals';
import { range } from 'd3-array';
import type { ReactNode } from 'react';
import type { Layout } from './layout.ts';
import { isRead, type Mark, markOf } from './marks.ts';

interface ArrowProps {
  from: number;
  to: number;
  y: number;
  mark: Mark | undefined;
  kind: 'forward' | 'backward' | 'elided';
}

function Arrow({ from, to, y, mark, kind }: ArrowProps): ReactNode {
  const back = from < to ? -5 : 5;
  return (
    <g className="skip-link" data-kind={kind} data-mark={mark}>
      <path d={`M${from} ${y}H${to + back}`} />
      <polygon points={`${to},${y} ${to + back},${y - 3.5} ${to + back},${y + 3.5}`} />
    </g>
  );
}

/** The pointers. A link to a tower that is not drawn is dotted, and goes on to the next that is. */
export function Links({ view: { towers, trail }, layout }: { view: ListView; layout: Layout }): ReactNode {
  const { xOf, yOf, cellWidth, endX, groundY, levels } = layout;
  const half = cellWidth / 2;
  const isWalkingBack = trail.walk !== undefined && trail.walk.to < trail.walk.from;
  return (
    <svg width={layout.width} height={layout.height} aria-hidden="true">
      {trail.turns
        .filter(({ level, at }) => level > 0 && towers.some((tower) => tower.at === at && tower.links[level]))
        .map(({ level, at }) => (
          <path key={level} className="skip-descent" d={`M${xOf(at)} ${yOf(level)}V${yOf(level - 1)}`} />
        ))}
      {towers.flatMap(({ at, links }, index) =>
        links.map(({ to }, level) => {
          const next = towers.slice(index + 1).find((tower) => tower.links.length > level);
          return (
            <Arrow
              key={`${at} ${level}`}
              from={xOf(at) + half}
              to={next ? xOf(next.at) - half : endX}
              y={yOf(level)}
              mark={markOf(trail, at, level)}
              kind={to === (next?.at ?? null) ? 'forward' : 'elided'}
            />
          );
        }),
      )}
      {towers.map(
        ({ at, backward }, index) =>
          backward !== null &&
          towers[index - 1]?.at === at - 1 && (
            <Arrow
              key={at}
              from={xOf(at) - 8}
              to={xOf(at - 1) + 8}
              y={groundY + 3}
              mark={isWalkingBack && isRead(trail, at) && isRead(trail, at - 1) ? 'followed' : undefined}
              kind="backward"
            />
          ),
      )}
      {range(levels).map((level) => (
        <text key={level} className="mono muted" x={endX + 4} y={yOf(level) + 4}>
          NULL
        </text>
      ))}
    </svg>
  );
}
