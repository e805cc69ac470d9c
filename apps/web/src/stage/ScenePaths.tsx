import { type Flight, isError } from '@slotscope/sim-core/view';
import { type ReactElement, useRef } from 'react';
import { useFrame } from '../player/hooks.ts';
import { STALL_FOLLOWED_MS } from '../player/pacing.ts';
import { reducedMotion } from '../player/playback.ts';
import { inspect, useSelectedMessage } from '../player/selection.ts';
import type { FlightPath } from './flight-paths.ts';
import { type Curve, centreOf, clamp, headOf, pathOf, translate } from './geometry.ts';
import { Pressable } from './Pressable.tsx';

/** How far a message gets along a cut link. */
const CUT_AT = 0.55;

/** How far along its path a message is, from 0 to 1. */
function progressOf({ sentAt, deliveredAt, stalled }: Flight, timeMs: number): number {
  if (deliveredAt !== null && timeMs >= deliveredAt) return 1;
  const held = stalled || deliveredAt === null;
  const fraction = reducedMotion.matches ? 1 : (timeMs - sentAt) / (held ? STALL_FOLLOWED_MS : deliveredAt - sentAt);
  return clamp(fraction, 0, 1) * (held ? CUT_AT : 1);
}

function classOf({ flight }: FlightPath, isLatest: boolean): string {
  return [
    'flight',
    flight.redirect ? 'between' : isError(flight.reply) ? 'broken' : isLatest ? '' : 'muted',
    flight.label.kind,
  ].join(' ');
}

/** The lines that messages in focus leave behind. They run under the cards. */
export function SceneTrails({ paths }: { paths: readonly FlightPath[] }): ReactElement[] {
  return paths.map((path) => (
    <g key={path.flight.id} className={classOf(path, path === paths.at(-1))}>
      {path.trails.map((trail) => (
        <Trail key={trail.flight.id} {...trail} />
      ))}
    </g>
  ));
}

function Trail({ flight, curve }: { flight: Flight; curve: Curve }): ReactElement {
  const line = useRef<SVGPathElement>(null);
  const tip = useRef<SVGPathElement>(null);
  const selected = useSelectedMessage() === flight.id;
  useFrame((timeMs) => {
    const head = headOf(curve, Math.max(progressOf(flight, timeMs), 0.01));
    const [, , behind, point] = head;
    const degrees = (Math.atan2(point.y - behind.y, point.x - behind.x) * 180) / Math.PI;
    line.current?.setAttribute('d', pathOf(head));
    tip.current?.setAttribute('transform', `${translate(point)} rotate(${degrees})`);
  });
  return (
    <>
      {selected && <path className="route-ahead" d={pathOf(curve)} />}
      <path ref={line} className="trail" />
      <path ref={tip} className="arrowhead" d="M1 0l-10 4.5v-9z" />
    </>
  );
}

/** Their numbered labels, over everything else. */
export function SceneLabels({ paths }: { paths: readonly FlightPath[] }): ReactElement[] {
  const selected = useSelectedMessage();
  return paths.map((path) => {
    const { flight, label, text } = path;
    return (
      <Pressable
        key={flight.id}
        className={classOf(path, path === paths.at(-1))}
        data-testid="message"
        data-route={`${flight.from}>${flight.to}`}
        aria-pressed={selected === flight.id}
        onPress={() => inspect({ message: flight.id })}
      >
        <rect className="pill" rx={path.trails.length > 0 ? label.height / 2 : 4} {...label} />
        <text className="mono pill-text" textAnchor="middle" {...centreOf(label)}>
          {text}
        </text>
      </Pressable>
    );
  });
}
