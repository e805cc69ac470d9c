import { type Flight, isError } from '@slotscope/sim-core/view';
import { t } from 'i18next';
import type { ReactElement } from 'react';
import { fitText, textWidth } from '../stage/text-width.ts';
import { flightCaption } from '../wording/flight.ts';
import { formatDuration } from '../wording/format.ts';
import { type Columns, FONT_SIZE, GUTTER } from './columns.ts';
import type { Arrow } from './sheet.ts';

/** From the top of an arrow's row to its tail, which leaves room for the label above the line. */
const TAIL_Y = 17;
const STUB_DROP = 8;
const LOOP_WIDTH = 26;
const LABEL_INSET = 9;
const WIDEST_LABEL = 300;

interface ArrowProps {
  arrow: Arrow;
  columns: Columns;
  top: number;
}

/** The caption, and the message's fate if that is not a prompt arrival. */
export function arrowText({ flight, landingY, isLanding }: Arrow): [caption: string, fate: string] {
  const { deliveredAt, sentAt, stalled } = flight;
  if (deliveredAt === null) return [flightCaption(flight), t('diagram.lost')];
  const fate = isLanding ? 'landed' : stalled ? 'stalled' : landingY === undefined ? 'slow' : undefined;
  return [flightCaption(flight), fate ? t(`diagram.${fate}`, { time: formatDuration(deliveredAt - sentAt) }) : ''];
}

function toneOf({ deliveredAt, stalled, redirect, reply, inFocus }: Flight): string {
  if (deliveredAt === null) return 'broken';
  if (stalled || redirect) return 'between';
  if (isError(reply)) return 'broken';
  return inFocus ? 'plain' : 'muted';
}

function endsOf({ flight }: Arrow, { xs }: Columns): [fromX: number, toX: number] {
  return [xs.get(flight.from) ?? 0, xs.get(flight.to) ?? 0];
}

export function ArrowLine({ arrow, columns, top }: ArrowProps): ReactElement {
  const { flight, landingY, isLanding } = arrow;
  const [fromX, toX] = endsOf(arrow, columns);
  const halfwayX = fromX === toX ? fromX + LOOP_WIDTH : (fromX + toX) / 2;
  const lands = isLanding || landingY !== undefined;
  const [x1, y1] = [isLanding ? halfwayX : fromX, arrow.top + TAIL_Y - top];
  const [x2, y2] = [lands ? toX : halfwayX, landingY === undefined ? y1 + STUB_DROP : landingY - top];
  const isLoop = x1 === x2;
  const degrees = isLoop ? 180 : (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
  const stop = flight.deliveredAt === null ? 'M-4-4l8 8m0-8-8 8' : 'M3 0h2m3 0h2m3 0h2';
  return (
    <g className={`arrow ${toneOf(flight)} ${flight.label.kind} ${flight.stalled ? 'stalled' : ''}`}>
      <path className="shaft" d={`M${x1} ${y1}${isLoop ? `C${halfwayX} ${y1} ${halfwayX} ${y2} ` : 'L'}${x2} ${y2}`} />
      <path
        className={lands ? 'tip' : 'stop'}
        d={lands ? 'M0 0l-8-3.5v7z' : stop}
        transform={`translate(${x2} ${y2}) rotate(${degrees})`}
      />
    </g>
  );
}

/** Above the arrow, by its sender, or by its receiver for a landing. */
export function ArrowLabel({ arrow, columns, top }: ArrowProps): ReactElement {
  const [fromX, toX] = endsOf(arrow, columns);
  const [caption, fate] = arrowText(arrow);
  const room = Math.min(WIDEST_LABEL, columns.width - GUTTER - LABEL_INSET) - textWidth(fate, FONT_SIZE);
  const text = `${fitText(caption, FONT_SIZE, room)} ${fate}`.trim();
  const width = textWidth(text, FONT_SIZE);
  const [nearX, farX] = arrow.isLanding ? [toX, fromX] : [fromX, toX];
  const wantedX = farX < nearX ? nearX - LABEL_INSET - width : nearX + LABEL_INSET;
  const x = Math.max(GUTTER, Math.min(wantedX, columns.width - width - 3));
  const [left, right] = [Math.min(x - 3, fromX, toX), Math.max(x + width + 3, fromX, toX)];
  const y = arrow.top - top;
  return (
    <g className={`arrow-label ${toneOf(arrow.flight)}`}>
      <rect className="target" x={left} y={y + 1} width={right - left} height={TAIL_Y + 2} rx={4} />
      <text className="mono" x={x} y={y + 9}>
        {text}
      </text>
    </g>
  );
}
