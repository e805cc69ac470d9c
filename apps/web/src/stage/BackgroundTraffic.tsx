import { countUpTo, type Flight } from '@slotscope/sim-core/view';
import { max } from 'd3-array';
import { memo, type ReactElement, useRef } from 'react';
import { useFrame, useRecording } from '../player/hooks.ts';
import { reducedMotion } from '../player/playback.ts';
import { useSelection } from '../player/selection.ts';
import { usePlayer } from '../player/store.ts';
import { perObject } from '../shell/per-object.ts';
import { between, centreOf } from './geometry.ts';
import type { Layout } from './layout.ts';

/** A heartbeat takes a millisecond, less than a frame. It leaves on time, and its dot is given this long to be seen. */
const SHORTEST_CROSSING_MS = 700;
const DOT_RADIUS = 3.5;
/** A grey that suits light and dark. Asking for the theme's would recompute styles on every frame. */
const DOT_COLOUR = '#858fa3';
/** Beyond this many, dots are a sample of the traffic. Their lines go first. */
const MOST = { dots: 160, lines: 40 };

const longestOf = perObject((flights: readonly Flight[]) => ({
  crossingMs: max(flights, ({ sentAt, deliveredAt, stalled }) => (stalled ? 0 : (deliveredAt ?? sentAt) - sentAt)) ?? 0,
}));

/** Gossip, replication and other upkeep as faint dots, on a canvas under the drawing. */
export const BackgroundTraffic = memo(function BackgroundTraffic({ layout }: { layout: Layout }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { flights } = useRecording();
  const hidden = useSelection((selection) => selection.hiddenTraffic);
  const scale = layout.scale * devicePixelRatio;

  useFrame((timeMs) => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    context.reset();
    if (reducedMotion.matches) return;
    context.scale(scale, scale);
    context.fillStyle = DOT_COLOUR;
    context.strokeStyle = DOT_COLOUR;
    context.setLineDash([2, 5]);

    const { toWallMs, toVirtualMs } = usePlayer.getState().pacing;
    const nowMs = toWallMs(timeMs);
    const sentBy = (ms: number): number => countUpTo(flights, ({ sentAt }) => sentAt, ms);
    const [first, end] = [
      sentBy(toVirtualMs(nowMs - SHORTEST_CROSSING_MS) - longestOf(flights).crossingMs),
      sentBy(timeMs),
    ];
    // A power of three keeps the same dots from frame to frame, and does not fall in step with pings and pongs.
    const stride = 3 ** Math.max(0, Math.ceil(Math.log((end - first) / MOST.dots) / Math.log(3)));
    for (let index = Math.ceil(first / stride) * stride; index < end; index += stride) {
      const { from, to, sentAt, deliveredAt, stalled, inFocus, traffic } = flights[index] as Flight;
      if (inFocus || from === to || stalled || deliveredAt === null || hidden.includes(traffic)) continue;
      const crossingMs = Math.max(toWallMs(deliveredAt) - toWallMs(sentAt), SHORTEST_CROSSING_MS);
      const progress = (nowMs - toWallMs(sentAt)) / crossingMs;
      const [source, target] = [layout.hosts.get(from), layout.hosts.get(to)];
      if (progress > 1 || !source || !target) continue;
      const [start, finish] = [centreOf(source), centreOf(target)];
      if (end - first <= MOST.lines) {
        context.globalAlpha = 0.3 * Math.sin(Math.PI * progress);
        context.stroke(new Path2D(`M${start.x} ${start.y}L${finish.x} ${finish.y}`));
      }
      const dot = between(start, finish, progress);
      context.globalAlpha = 0.8;
      context.beginPath();
      context.arc(dot.x, dot.y, DOT_RADIUS, 0, 2 * Math.PI);
      context.fill();
    }
  });
  return <canvas ref={canvas} width={Math.round(layout.width * scale)} height={Math.round(layout.height * scale)} />;
});
