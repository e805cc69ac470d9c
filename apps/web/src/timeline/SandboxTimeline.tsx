import './sandbox-timeline.css';
import type { ScaleLinear } from 'd3-scale';
import { type ReactElement, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useRecording } from '../player/hooks.ts';
import { Icon } from '../shell/Icon.tsx';
import { Pins } from './Pins.tsx';
import { Timeline } from './Timeline.tsx';
import { SHORTEST_SPAN_MS, type View } from './use-view.ts';

const BUTTON_ZOOM = 3;
/** How far a wheel turns, in pixels, to double the magnification. */
const WHEEL_PER_DOUBLING = 120;

/** The timeline at a fixed height, with zoom, and a pin for each step and violation. */
export function SandboxTimeline(): ReactElement {
  return <Timeline Tools={Tools} />;
}

function Tools({ view, x }: { view: View; x: ScaleLinear<number, number> }): ReactElement {
  const { t } = useTranslation();
  const { durationMs } = useRecording();
  const tools = useRef<HTMLDivElement>(null);
  // React's own wheel listeners are passive, and could not keep the browser from zooming the page.
  useEffect(() => {
    const chart = tools.current?.parentElement;
    const onWheel = (event: WheelEvent): void => {
      const { deltaX, deltaY, ctrlKey, metaKey, clientX } = event;
      if (ctrlKey || metaKey) {
        view.zoom(2 ** (-deltaY / WHEEL_PER_DOUBLING), x.invert(clientX - (chart?.getBoundingClientRect().left ?? 0)));
      } else if (Math.abs(deltaX) > Math.abs(deltaY)) view.pan(x.invert(deltaX) - x.invert(0));
      else return;
      event.preventDefault();
    };
    chart?.addEventListener('wheel', onWheel, { passive: false });
    return () => chart?.removeEventListener('wheel', onWheel);
  });
  const isWhole = view.spanMs === durationMs;
  const buttons = [
    { shape: 'minus', name: 'zoom-out', factor: 1 / BUTTON_ZOOM, isSpent: isWhole },
    { shape: 'plus', name: 'zoom-in', factor: BUTTON_ZOOM, isSpent: view.spanMs <= SHORTEST_SPAN_MS },
    { shape: 'whole', name: 'zoom-all', factor: 0, isSpent: isWhole },
  ] as const;
  return (
    <div className="timeline-tools" ref={tools}>
      <div className="timeline-zoom">
        {buttons.map(({ shape, name, factor, isSpent }) => (
          <button
            key={name}
            type="button"
            className="button quiet square"
            aria-label={t(`timeline.${name}`)}
            title={t(`timeline.${name}`)}
            disabled={isSpent}
            onClick={() => view.zoom(factor)}
          >
            <Icon shape={shape} />
          </button>
        ))}
      </div>
      <Pins x={x} />
    </div>
  );
}
