import { TRAFFIC_KINDS, type Traffic } from '@slotscope/sim-core/view';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSelection } from '../player/selection.ts';
import { usePlayer } from '../player/store.ts';

function toggleTraffic(kind: Traffic): void {
  useSelection.setState(({ hiddenTraffic }) => ({
    hiddenTraffic: hiddenTraffic.includes(kind)
      ? hiddenTraffic.filter((other) => other !== kind)
      : [...hiddenTraffic, kind],
  }));
}

export function StageFooter({ hint, children }: { hint?: ReactNode; children?: ReactNode }): ReactElement {
  const { t } = useTranslation();
  const hidden = useSelection((selection) => selection.hiddenTraffic);
  return (
    <>
      {hint && (
        <div className="stage-hint">
          {hint}
          <PaceNote />
        </div>
      )}
      <div className="stage-footer">
        <div className="traffic-chips">
          {TRAFFIC_KINDS.map((kind) => (
            <button
              key={kind}
              type="button"
              className="chip"
              aria-pressed={!hidden.includes(kind)}
              onClick={() => toggleTraffic(kind)}
            >
              {t(`traffic.${kind}`)}
            </button>
          ))}
        </div>
        {!hint && <PaceNote />}
        {children}
      </div>
    </>
  );
}

/** Says what auto speed is doing to time. One significant figure keeps it from flickering between messages. */
function PaceNote(): ReactElement {
  const { t } = useTranslation();
  const speed = usePlayer(({ playing, speed, pacing, timeMs }) =>
    playing && speed === 'auto' ? Number(pacing.speedAt(timeMs).toPrecision(1)) : undefined,
  );
  const factor = speed && Number(Math.max(speed, 1 / speed).toPrecision(1));
  return (
    <span className="pace-note muted" data-testid="pace-note">
      {speed !== undefined && t(speed < 1 ? 'pace.slowed' : speed > 1 ? 'pace.hurried' : 'pace.real', { factor })}
    </span>
  );
}
