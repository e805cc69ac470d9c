import type { ListView, Stretch } from '@slotscope/sim-core/internals';
import { range } from 'd3-array';
import type { TFunction } from 'i18next';
import { type CSSProperties, type ReactNode, useEffect, useRef } from 'react';
import { useSize } from '../../shell/use-size.ts';
import { scoreText } from './caption.ts';
import { Links } from './Links.tsx';
import { CELL_HEIGHT, type Column, FOOT, layOut, ROW } from './layout.ts';
import { isRead, markOf } from './marks.ts';

/** How much of the list beyond the search stays in sight. */
const AHEAD = 130;

interface Props {
  view: ListView;
  isZoomed: boolean;
  onZoom(stretch: Stretch): void;
  onPick(rank: number): void;
  t: TFunction;
}

function Foot({ member, score, rank }: { member: string; score: string; rank: ReactNode }): ReactNode {
  return (
    <span className="skip-foot">
      <b className="skip-name" title={member}>
        {member}
      </b>
      <span title={score}>{score}</span>
      <span className="muted">{rank}</span>
    </span>
  );
}

function ColumnOf({ column, view, onZoom, onPick, t }: Props & { column: Column }): ReactNode {
  const style = { left: column.x - column.width / 2, width: column.width };
  if (column.kind === 'gap') {
    const { first, last } = column.stretch;
    const label = t('zoomTo', { first: first - 1, last: last - 1 });
    return (
      <button type="button" className="skip-gap" style={style} title={label} onClick={() => onZoom(column.stretch)}>
        +{last - first + 1}
      </button>
    );
  }
  if (column.kind === 'newcomer') {
    const { height, member, score } = column.newcomer;
    return (
      <div className="skip-tower" data-state="drawn" style={style}>
        <Foot member={member} score={scoreText(score)} rank="" />
        {range(height).map((level) => (
          <span key={level} className="skip-cell" />
        ))}
      </div>
    );
  }
  const { at, member, score, links } = column.tower;
  const { trail } = view;
  const cursor = trail.cursor ?? (trail.goal && { at: 0, level: links.length - 1 });
  const cells = links.map(({ span, to }, level) => (
    <span
      key={level}
      className="skip-cell"
      data-mark={markOf(trail, at, level)}
      data-last={to === null || undefined}
      data-cursor={(!trail.outcome && cursor?.at === at && cursor.level === level) || undefined}
    >
      {span}
    </span>
  ));
  if (at === 0) {
    return (
      <div className="skip-tower" data-state="header" style={style}>
        <Foot member={t('header')} score="" rank="" />
        {cells}
      </div>
    );
  }
  const outcome = trail.outcome?.at === at && trail.outcome.kind !== 'unlinked' ? trail.outcome.kind : undefined;
  return (
    <button
      type="button"
      className="skip-tower"
      data-member={member}
      data-state={isRead(trail, at) ? 'read' : outcome}
      style={style}
      title={t('tower', { member, score: scoreText(score), rank: at - 1, height: links.length })}
      onClick={() => onPick(at - 1)}
    >
      <Foot member={member} score={scoreText(score)} rank={`#${at - 1}`} />
      {cells}
    </button>
  );
}

function keyOf(column: Column): string {
  if (column.kind === 'gap') return `gap ${column.stretch.first}`;
  return column.kind === 'tower' ? `tower ${column.tower.at}` : column.kind;
}

/** The list, which scrolls to keep the search, or else the zoomed part, in sight. */
export function Towers(props: Props): ReactNode {
  const { view, isZoomed, t } = props;
  const [measure, { width: room }] = useSize();
  const scroller = useRef<HTMLDivElement>(null);
  const layout = layOut(view, room);
  const { outcome, cursor, walk } = view.trail;
  const searchX = layout.xOf(walk?.to ?? outcome?.at ?? cursor?.at ?? 0);
  const zoomX = isZoomed ? layout.xOf(view.stretch.first) : undefined;
  useEffect(() => {
    scroller.current?.scrollTo({ left: searchX + AHEAD - room });
  }, [searchX, room]);
  useEffect(() => {
    if (zoomX !== undefined) scroller.current?.scrollTo({ left: zoomX - 0.15 * room });
  }, [zoomX, room]);
  const sizes = { '--row': `${ROW}px`, '--cell': `${CELL_HEIGHT}px`, '--foot': `${FOOT}px` };
  return (
    <div className="skip-board" style={{ ...sizes, '--cell-width': `${layout.cellWidth}px` } as CSSProperties}>
      <div className="skip-axis muted" aria-hidden="true">
        <Foot member={t('axis.member')} score={t('axis.score')} rank={t('axis.rank')} />
        {range(layout.levels).map((level) => (
          <span key={level} className="mono">
            L{level + 1}
          </span>
        ))}
      </div>
      <div ref={measure} className="skip-room">
        <div ref={scroller} className="skip-scroller">
          <div className="skip-towers" style={{ width: layout.width, height: layout.height }}>
            <Links view={view} layout={layout} />
            {layout.columns.map((column) => (
              <ColumnOf key={keyOf(column)} column={column} {...props} />
            ))}
          </div>
        </div>
      </div>
    </div>
  );
}
