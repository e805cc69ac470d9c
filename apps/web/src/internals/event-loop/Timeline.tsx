import type { LoopTone } from '@slotscope/sim-core/internals';
import { scaleLinear } from 'd3-scale';
import type { ReactNode } from 'react';
import { useSize } from '../../shell/use-size.ts';
import { formatCount } from '../../wording/format.ts';
import { SignButton } from '../parts/SignButton.tsx';
import { clientName, micros } from './format.ts';
import type { LoopProps } from './moves.ts';

const TONES: LoopTone[] = ['look', 'accept', 'read', 'execute', 'write', 'overhead'];
const [LABELS, AXIS, LANE] = [50, 18, 24];
const SHORTEST_NS = 10_000;
/** The room that a latency's text needs after its bar. */
const TEXT_WIDTH = 54;

/** What each thread did, over how long each request took. */
export function Timeline(props: LoopProps): ReactNode {
  const { picture, step, t } = props;
  const { fromNs, toNs, threads, requests, isSummary } = picture.timeline;
  const [observe, { width }] = useSize();
  const row = picture.sockets.length > 6 ? 12 : 16;
  const rowsTop = AXIS + threads.length * LANE;
  const height = rowsTop + picture.sockets.length * row + 2;
  const x = scaleLinear([fromNs, Math.max(toNs, fromNs + 1000)], [LABELS, width - TEXT_WIDTH]).clamp(true);
  const across = (from: number, to: number): { x: number; width: number } => ({
    x: x(from),
    width: Math.max(1, x(to) - x(from)),
  });
  const hasRoom = ({ id, client, answeredNs }: (typeof requests)[number]): boolean => {
    const next = requests.find((other) => other.client === client && other.id > id);
    return answeredNs <= toNs && (!next || x(next.arrivesNs) - x(answeredNs) > TEXT_WIDTH);
  };
  return (
    <section className="loop-timeline" ref={observe}>
      <header>
        <h3 className="eyebrow">{t(isSummary ? 'timeline.summary' : 'timeline.title')}</h3>
        <ZoomButtons {...props} />
      </header>
      <svg width={width} height={height} role="img" aria-label={t('timeline.label')}>
        {x.ticks(Math.max(2, width / 130)).map((tickNs) => (
          <g key={tickNs} className="loop-tick" transform={`translate(${x(tickNs)})`}>
            <line y1={AXIS - 3} y2={height} />
            <text y={10}>{formatCount(tickNs / 1000)} µs</text>
          </g>
        ))}
        {threads.map((blocks, thread) => (
          <g key={thread} data-thread={thread} transform={`translate(0 ${AXIS + thread * LANE})`}>
            <text y={14}>{thread === 0 ? t('timeline.main') : `I/O ${thread}`}</text>
            {blocks.map(({ fromNs: from, toNs: to, tone, base, share }) => (
              <rect
                key={`${from} ${tone}`}
                data-tone={tone}
                {...across(from, to)}
                y={(LANE - 4) * (1 - base - share)}
                height={(LANE - 4) * share}
              />
            ))}
          </g>
        ))}
        {picture.sockets.map(({ client }) => (
          <text key={client} y={rowsTop + (client + 0.5) * row + 4}>
            {clientName(client)}
          </text>
        ))}
        {step && step.endNs >= fromNs && step.endNs <= toNs && (
          <path className="loop-now" d={`M${x(step.endNs)} ${AXIS - 2}V${height}`} />
        )}
        {requests.map((request) => {
          const { id, client, kind, arrivesNs, readNs, answeredNs } = request;
          const latency = Number.isFinite(answeredNs) ? micros(answeredNs - arrivesNs) : t('timeline.never');
          return (
            <g key={id} data-request={id} transform={`translate(0 ${rowsTop + (client + 0.5) * row})`}>
              <title>{`${t(`kinds.${kind}`)} #${id}: ${latency}`}</title>
              <rect data-tone="queued" {...across(arrivesNs, Math.min(readNs, toNs))} y={-1.5} height={3} />
              {readNs <= toNs && <rect data-tone="served" {...across(readNs, answeredNs)} y={-4} height={8} />}
              {hasRoom(request) && (
                <text x={x(answeredNs) + 4} y={3.5}>
                  {latency}
                </text>
              )}
            </g>
          );
        })}
        {step && step.endNs <= toNs && (
          <rect
            className="loop-future"
            x={x(step.endNs) + 0.75}
            y={AXIS - 2}
            width={Math.max(0, width - x(step.endNs))}
            height={height - AXIS + 2}
          />
        )}
      </svg>
      <ul className="bench-legend muted">
        {[...TONES, 'queued', 'served'].map((tone) => (
          <li key={tone}>
            <span className="bench-swatch" data-tone={tone} />
            {t(`tones.${tone}`)}
          </li>
        ))}
      </ul>
    </section>
  );
}

function ZoomButtons({ picture, step, onZoom, t }: LoopProps): ReactNode {
  const { fromNs, toNs, endNs, requests } = picture.timeline;
  const [lengthNs, middleNs] = [toNs - fromNs, (fromNs + toNs) / 2];
  const show = (centreNs: number, widthNs: number): void => {
    const startNs = Math.max(0, Math.min(centreNs - widthNs / 2, endNs - widthNs));
    onZoom(widthNs >= endNs ? undefined : { fromNs: startNs, toNs: startNs + widthNs });
  };
  // Most of a run is sleep, so a zoom goes to where something happens.
  const focusNs = step?.endNs ?? requests[Math.floor(requests.length / 2)]?.arrivesNs ?? middleNs;
  const buttons = [
    ['earlier', '‹', fromNs > 0, () => show(fromNs, lengthNs)],
    ['out', '−', lengthNs < endNs, () => show(middleNs, lengthNs * 3)],
    ['in', '+', lengthNs > SHORTEST_NS * 3, () => show(focusNs, Math.ceil(lengthNs / 3))],
    ['later', '›', toNs < endNs, () => show(toNs, lengthNs)],
  ] as const;
  return buttons.map(([id, sign, isEnabled, onClick]) => (
    <SignButton key={id} sign={sign} label={t(`timeline.${id}`)} disabled={!isEnabled} onClick={onClick} />
  ));
}
