import type { ListView, Stretch } from '@slotscope/sim-core/internals';
import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';

interface Props {
  view: ListView;
  isZoomed: boolean;
  onZoom(stretch: Stretch | undefined): void;
  t: TFunction;
}

const WIDTH = 1000;
const HEIGHT = 40;
const ZOOM_OUT = 4;

/** The whole list to scale, which the towers are not: the hops, and the part that is zoomed. */
export function Overview({ view: { size, stretch, towers, trail }, isZoomed, onZoom, t }: Props): ReactNode {
  const x = (at: number): number => (WIDTH * at) / size;
  const levels = towers[0]?.links.length ?? 1;
  const { first, last } = stretch;
  const reach = Math.ceil(((ZOOM_OUT - 1) * (last - first + 1)) / 2);
  const wider = { first: Math.max(1, first - reach), last: Math.min(size, last + reach) };
  return (
    <div className="skip-overview">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        {isZoomed && <rect x={x(first - 1)} width={x(last - first + 1)} height={HEIGHT} />}
        {trail.hops.map(({ at, span, level }) => {
          const peak = HEIGHT - (1.9 * HEIGHT * (level + 1)) / levels;
          return (
            <path
              key={at}
              className="skip-arc"
              d={`M${x(at - span)} ${HEIGHT}Q${x(at - span / 2)} ${peak} ${x(at)} ${HEIGHT}`}
            />
          );
        })}
      </svg>
      <div>
        <span className="muted">
          {t(isZoomed ? 'zoomed' : 'summary', { first: first - 1, last: last - 1, drawn: towers.length - 1, size })}
        </span>
        {isZoomed && (
          <>
            <button
              type="button"
              className="button"
              onClick={() => onZoom(wider.last - wider.first + 1 < size ? wider : undefined)}
            >
              {t('zoomOut')}
            </button>
            <button type="button" className="button" onClick={() => onZoom(undefined)}>
              {t('zoomAll')}
            </button>
          </>
        )}
      </div>
    </div>
  );
}
