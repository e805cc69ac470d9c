import type { TaskView } from '@slotscope/sim-core/view';
import { type ReactElement, useRef } from 'react';
import { useFrame } from '../player/hooks.ts';
import { LiveText } from '../player/LiveText.tsx';
import { type Point, ringPath, translate } from './geometry.ts';

/** A lock's TTL as its holder last heard it. It drains, and snaps full on renewal. */
export function LockRing({ task, centre, radius }: { task: TaskView; centre: Point; radius: number }): ReactElement {
  const remaining = useRef<SVGPathElement>(null);
  const leftMs = (timeMs: number): number => Math.max(0, task.expiresAt - timeMs);
  const ring = (fraction: number): string => ringPath(radius * 0.76, radius, 0, Math.min(fraction, 1));
  useFrame((timeMs) => remaining.current?.setAttribute('d', ring(leftMs(timeMs) / task.ttlMs)));
  return (
    <g className="lock-ring" data-testid="lock-ring" transform={translate(centre)}>
      <path className="track" d={ring(1)} />
      <path ref={remaining} />
      <text className="mono small" textAnchor="middle">
        <LiveText as="tspan" textAt={(timeMs) => `${Math.round(leftMs(timeMs) / 1000)}s`} />
      </text>
    </g>
  );
}
