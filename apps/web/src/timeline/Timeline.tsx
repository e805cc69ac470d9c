import './timeline.css';
import { scaleLinear } from 'd3-scale';
import { type PointerEvent, type ReactElement, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useFrame, useRecording, useWorldAt } from '../player/hooks.ts';
import { seek, usePlayer } from '../player/store.ts';
import { useSize } from '../shell/use-size.ts';
import { fitText, textWidth } from '../stage/text-width.ts';
import { formatMoment } from '../wording/format.ts';
import { LaneDrawing } from './LaneDrawing.tsx';
import { lanesOf } from './lanes.ts';

const AXIS_HEIGHT = 28;
const LANE = { bar: 18, sawtooth: 54, gap: 7 };
/** A press this many pixels from an event lands on it: a request is far narrower than a pixel. */
const SNAP_WITHIN = 4;

export function Timeline(): ReactElement {
  const { t } = useTranslation();
  const [observe, { width }] = useSize();
  return (
    <section className="timeline" aria-label={t('panel.timeline')} ref={observe}>
      {width > 0 && <Chart width={width} />}
    </section>
  );
}

function Chart({ width }: { width: number }): ReactElement {
  const { t } = useTranslation();
  const recording = useRecording();
  const world = useWorldAt(0);
  const horizonMs = usePlayer((player) => player.horizonMs);
  const slider = useRef<HTMLDivElement>(null);
  const playhead = useRef<SVGGElement>(null);
  const { durationMs, stopsMs } = recording;

  const narrow = width < 620;
  const [left, right] = narrow ? [102, width - 16] : [140, width - 28];
  const x = scaleLinear([0, durationMs], [left, right]);
  let height = AXIS_HEIGHT;
  const rows = lanesOf(recording).map((lane) => {
    const row = { lane, y: height, height: lane.teeth ? LANE.sawtooth : LANE.bar };
    height += row.height + LANE.gap;
    return row;
  });
  height += LANE.gap;

  useFrame((timeMs) => {
    playhead.current?.setAttribute('transform', `translate(${x(timeMs)})`);
    slider.current?.setAttribute('aria-valuenow', `${Math.round(timeMs)}`);
    slider.current?.setAttribute('aria-valuetext', formatMoment(timeMs));
  });
  const scrub = ({ clientX, currentTarget }: PointerEvent): void => {
    const pointer = clientX - currentTarget.getBoundingClientRect().left;
    seek(stopsMs.findLast((ms) => Math.abs(x(ms) - pointer) <= SNAP_WITHIN) ?? x.invert(pointer));
  };
  const hint = t(narrow ? 'timeline.hidden-short' : 'timeline.hidden');
  return (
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
      <svg width={width} height={height} aria-hidden="true">
        {horizonMs < durationMs && (
          <rect className="unknown" x={x(horizonMs)} y={AXIS_HEIGHT - 6} width={width - x(horizonMs)} height={height} />
        )}
        {x.ticks((right - left) / (narrow ? 60 : 120)).map((ms) => (
          <g key={ms} className="tick muted" transform={`translate(${x(ms)})`}>
            <line y1={AXIS_HEIGHT - 6} y2={height} />
            <text y={12}>{ms / 1000} s</text>
          </g>
        ))}
        {rows.map(({ lane, y, height }) => (
          <g key={lane.name} transform={`translate(0 ${y})`} data-testid={`lane-${lane.id}`}>
            <text className="muted" x={narrow ? 10 : 18} y={height / 2}>
              {fitText(lane.name, 10.5, left - 12)}
            </text>
            <LaneDrawing lane={lane} world={world} x={x} height={height} horizonMs={horizonMs} />
          </g>
        ))}
        {horizonMs < durationMs && right - x(horizonMs) > textWidth(hint, 11) && (
          <text
            className="muted"
            x={(x(horizonMs) + right) / 2}
            y={(AXIS_HEIGHT + height - LANE.gap) / 2}
            textAnchor="middle"
          >
            {hint}
          </text>
        )}
        <g ref={playhead} className="playhead">
          <line y1={AXIS_HEIGHT - 6} y2={height} />
          <circle cy={AXIS_HEIGHT - 5} r={4.5} />
        </g>
      </svg>
    </div>
  );
}
