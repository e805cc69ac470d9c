import './stage-footer.css';
import { TRAFFIC_KINDS } from '@slotscope/sim-core/view';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { toggled, useSelection } from '../player/selection.ts';
import { usePlayer } from '../player/store.ts';

export function StageFooter({ hint, children }: { hint?: ReactNode; children?: ReactNode }): ReactElement {
  const { t } = useTranslation();
  const hidden = useSelection((selection) => selection.hiddenTraffic);
  const hasFigure = useSelection(({ figure }) => figure !== null);
  const showsFigure = useSelection(({ figureHidden }) => hasFigure && !figureHidden);
  return (
    <>
      {hint && (
        <div className="stage-hint">
          {hint}
          <PaceNote />
        </div>
      )}
      <div className="stage-footer">
        {hasFigure && <FigureSwitch showsFigure={showsFigure} />}
        <div className="traffic-chips">
          {!showsFigure &&
            TRAFFIC_KINDS.map((kind) => (
              <button
                key={kind}
                type="button"
                className="chip"
                aria-pressed={!hidden.includes(kind)}
                onClick={() => useSelection.setState({ hiddenTraffic: toggled(hidden, kind) })}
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

function FigureSwitch({ showsFigure }: { showsFigure: boolean }): ReactElement {
  const { t } = useTranslation();
  return (
    <div className="figure-switch">
      {[true, false].map((isFigure) => (
        <button
          key={`${isFigure}`}
          type="button"
          aria-pressed={isFigure === showsFigure}
          onClick={() => useSelection.setState({ figureHidden: !isFigure })}
        >
          {t(isFigure ? 'stage.close-up' : 'panel.stage')}
        </button>
      ))}
    </div>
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
