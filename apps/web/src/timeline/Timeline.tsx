import './timeline.css';
import { countUpTo } from '@slotscope/sim-core/view';
import { type ScaleLinear, scaleLinear } from 'd3-scale';
import { type ComponentType, type PointerEvent, type ReactElement, useMemo, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useFrame, useRecording } from '../player/hooks.ts';
import { seek, usePlayer } from '../player/store.ts';
import { useSize } from '../shell/use-size.ts';
import { clamp } from '../stage/geometry.ts';
import { fitText, textWidth } from '../stage/text-width.ts';
import { formatMoment } from '../wording/format.ts';
import { LaneDrawing } from './LaneDrawing.tsx';
import { isBusy, lanesOf } from './lanes.ts';
import { ticksOf } from './thin.ts';
import { useView, type View } from './use-view.ts';

const AXIS_HEIGHT = 28;
const TOOLS_HEIGHT = 22;
const LANE = { bar: 18, sawtooth: 54, shortSawtooth: 36, gap: 7 };
/** A press this many pixels from an event lands on it: a request is far narrower than a pixel. */
const SNAP_WITHIN = 4;
/** Lanes are drawn for this many pixels at a time, around the part that is scrolled to. */
const PAGE_HEIGHT = 300;

interface TimelineProps {
  /** Laid over the axis and a row under it. With them, the timeline keeps its height and its lanes scroll. */
  Tools?: ComponentType<{ view: View; x: ScaleLinear<number, number> }>;
}

export function Timeline({ Tools }: TimelineProps): ReactElement {
  const { t } = useTranslation();
  const [observe, size] = useSize();
  const [page, setPage] = useState(0);
  return (
    <section
      className={Tools ? 'timeline bounded' : 'timeline'}
      aria-label={t('panel.timeline')}
      ref={observe}
      onScroll={({ currentTarget }) => setPage(Math.floor(currentTarget.scrollTop / PAGE_HEIGHT))}
    >
      {size.width > 0 && <Chart width={size.width} leastHeight={Tools ? size.height : 0} page={page} Tools={Tools} />}
    </section>
  );
}

interface ChartProps extends TimelineProps {
  width: number;
  leastHeight: number;
  page: number;
}

function Chart({ width, leastHeight, page, Tools }: ChartProps): ReactElement {
  const { t } = useTranslation();
  const recording = useRecording();
  const horizonMs = usePlayer((player) => player.horizonMs);
  const slider = useRef<HTMLDivElement>(null);
  const playhead = useRef<HTMLDivElement>(null);
  const line = useRef<HTMLDivElement>(null);
  const { durationMs, stopsMs, history } = recording;
  const world = useMemo(() => history.worldAt(durationMs), [history, durationMs]);
  // Lanes are worded outside React, and `t` changes with the language.
  const lanes = useMemo(() => lanesOf(recording, world, horizonMs), [recording, world, horizonMs, t]);
  const view = useView(durationMs);
  const [fromMs, toMs] = [view.fromMs, view.fromMs + view.spanMs];

  const narrow = width < 620;
  const [left, right] = narrow ? [102, width - 20] : [140, width - 28];
  const x = scaleLinear([fromMs, toMs], [left, right]);
  const headHeight = AXIS_HEIGHT + (Tools ? TOOLS_HEIGHT : 0);
  const hasShortTeeth = Tools || lanes.filter(({ teeth }) => teeth).length > 1;
  let filled = 0;
  const rows = (Tools ? lanes.filter(isBusy) : lanes).map((lane) => {
    const row = { lane, y: filled, height: lane.teeth ? LANE[hasShortTeeth ? 'shortSawtooth' : 'sawtooth'] : LANE.bar };
    filled += row.height + LANE.gap;
    return row;
  });
  const height = Math.max(filled + LANE.gap, LANE.bar + 2 * LANE.gap, leastHeight - headHeight);
  const near = rows.filter(({ y }) => y > (page - 1) * PAGE_HEIGHT && y < (page + 3) * PAGE_HEIGHT);
  const ticks = ticksOf(fromMs, toMs, (right - left) / (narrow ? 80 : 120));

  useFrame((timeMs) => {
    for (const { current: part } of [playhead, line]) {
      part?.style.setProperty('translate', `${x(clamp(timeMs, fromMs, toMs))}px`);
      part?.classList.toggle('out-of-view', timeMs < fromMs || timeMs > toMs);
    }
    slider.current?.setAttribute('aria-valuenow', `${Math.round(timeMs)}`);
    slider.current?.setAttribute('aria-valuetext', formatMoment(timeMs));
  });
  const scrub = ({ clientX, currentTarget }: PointerEvent): void => {
    const pointer = clientX - currentTarget.getBoundingClientRect().left;
    const stopMs = stopsMs[countUpTo(stopsMs, Number, x.invert(pointer + SNAP_WITHIN)) - 1] ?? 0;
    seek(clamp(x(stopMs) >= pointer - SNAP_WITHIN ? stopMs : x.invert(pointer), fromMs, toMs));
  };
  const hiddenHint = narrow ? 'timeline.hidden-short' : 'timeline.hidden';
  const hint = t(recording.readyMs < durationMs ? 'timeline.coming' : hiddenHint);
  const unknown = horizonMs < durationMs && { className: 'unknown', x: x(horizonMs), width: width - x(horizonMs) };
  const hintWidth = textWidth(hint, 11);
  const hintAt = unknown && right - unknown.x > hintWidth && { x: right, y: (height - LANE.gap) / 2 };
  const wordsEndAt = (middle: number): number =>
    hintAt && Math.abs(hintAt.y - middle) < LANE.bar ? right - hintWidth : right;
  return (
    <div className="chart">
      {Tools && <Tools view={view} x={x} />}
      <div
        ref={slider}
        role="slider"
        tabIndex={0}
        aria-label={t('timeline.time')}
        aria-valuemin={0}
        aria-valuemax={durationMs}
        aria-valuenow={0}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          scrub(event);
        }}
        onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && scrub(event)}
      >
        <div className="playhead-track">
          <div ref={playhead} className="playhead" style={{ height: headHeight }}>
            {Tools && <div className="playhead-future" style={{ height: leastHeight - headHeight }} />}
          </div>
        </div>
        <svg className="axis" width={width} height={headHeight} aria-hidden="true">
          {unknown && <rect {...unknown} y={AXIS_HEIGHT - 6} height={headHeight} />}
          {ticks.map(({ ms, text }) => (
            <g key={ms} className="tick muted" transform={`translate(${x(ms)})`}>
              <line y1={AXIS_HEIGHT - 6} y2={headHeight} />
              <text y={12}>{text}</text>
            </g>
          ))}
          {Tools && (
            <text className="muted" x={narrow ? 10 : 18} y={AXIS_HEIGHT + 8}>
              {t('timeline.steps')}
            </text>
          )}
        </svg>
        <svg className="backdrop" width={width} height={height} aria-hidden="true">
          {unknown && <rect {...unknown} height={height} />}
          <path className="grid" d={ticks.map(({ ms }) => `M${x(ms)} 0V${height}`).join('')} />
        </svg>
        <div ref={line} className="playhead-line" style={{ height }} />
        <svg className="lanes" width={width} height={height} aria-hidden="true">
          {near.map(({ lane, y, height }) => (
            <g key={`${lane.id} ${lane.name}`} transform={`translate(0 ${y})`} data-testid={`lane-${lane.id}`}>
              <text className="muted" x={narrow ? 10 : 18} y={height / 2}>
                {fitText(lane.name, 10.5, left - 12)}
              </text>
              <LaneDrawing
                lane={lane}
                world={world}
                x={x}
                height={height}
                horizonMs={Math.min(horizonMs, toMs)}
                wordsEnd={wordsEndAt(y + height / 2)}
              />
            </g>
          ))}
          {hintAt && (
            <text className="hint muted" {...hintAt} textAnchor="end">
              {hint}
            </text>
          )}
        </svg>
      </div>
    </div>
  );
}
