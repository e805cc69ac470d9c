import { countUpTo } from '@slotscope/sim-core/view';
import { type ReactElement, useMemo, useRef } from 'react';
import { useFrame, useRecording } from '../player/hooks.ts';
import { reducedMotion } from '../player/playback.ts';
import { useSelection } from '../player/selection.ts';
import { usePlayer } from '../player/store.ts';
import type { Size } from '../shell/use-size.ts';
import { between, centreOf } from './geometry.ts';
import type { Layout } from './layout.ts';

/** A heartbeat takes a millisecond, less than a frame. It leaves on time, and its dot is given this long to be seen. */
const SHORTEST_CROSSING_MS = 700;
const DOT_RADIUS = 3.5;

/** Gossip, replication and other upkeep as faint dots, on a canvas under the drawing. */
export function BackgroundTraffic({ layout, size }: { layout: Layout; size: Size }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { flights } = useRecording();
  const hidden = useSelection((selection) => selection.hiddenTraffic);
  const shown = useMemo(
    () => flights.filter(({ inFocus, traffic, from, to }) => !inFocus && from !== to && !hidden.includes(traffic)),
    [flights, hidden],
  );
  const longestMs = useMemo(
    () => shown.reduce((longest, { sentAt, deliveredAt }) => Math.max(longest, (deliveredAt ?? sentAt) - sentAt), 0),
    [shown],
  );

  useFrame((timeMs) => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    context.reset();
    if (reducedMotion.matches) return;
    const scale = context.canvas.width / layout.width;
    context.scale(scale, scale);
    context.fillStyle = getComputedStyle(context.canvas).color;
    context.strokeStyle = context.fillStyle;
    context.setLineDash([2, 5]);

    const { toWallMs, toVirtualMs } = usePlayer.getState().pacing;
    const nowMs = toWallMs(timeMs);
    const sentBy = (ms: number): number => countUpTo(shown, ({ sentAt }) => sentAt, ms);
    const earliestMs = toVirtualMs(nowMs - SHORTEST_CROSSING_MS) - longestMs;
    for (const { from, to, sentAt, deliveredAt, stalled } of shown.slice(sentBy(earliestMs), sentBy(timeMs))) {
      const [start, end] = [from, to].flatMap((name) => layout.hosts.get(name) ?? []).map(centreOf);
      if (!start || !end || stalled || deliveredAt === null) continue;
      const crossingMs = Math.max(toWallMs(deliveredAt) - toWallMs(sentAt), SHORTEST_CROSSING_MS);
      const progress = (nowMs - toWallMs(sentAt)) / crossingMs;
      if (progress > 1) continue;
      const dot = between(start, end, progress);
      context.globalAlpha = 0.3 * Math.sin(Math.PI * progress);
      context.stroke(new Path2D(`M${start.x} ${start.y}L${end.x} ${end.y}`));
      context.globalAlpha = 0.8;
      context.beginPath();
      context.arc(dot.x, dot.y, DOT_RADIUS, 0, 2 * Math.PI);
      context.fill();
    }
  });
  return <canvas ref={canvas} width={size.width * devicePixelRatio} height={size.height * devicePixelRatio} />;
}
