import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { RecordingContext, useRecording } from '../player/hooks.ts';
import { seek } from '../player/store.ts';
import type { Branch } from '../sandbox/store.ts';
import type { Recording } from '../simulation/recording.ts';
import { Stage } from '../stage/Stage.tsx';
import { describeEvent } from '../wording/event.ts';
import { formatMoment } from '../wording/format.ts';
import { findParting, tellApart } from './parting.ts';
import { SIDES, Stories } from './Stories.tsx';
import { useBranchRun } from './use-branch-run.ts';
import { Verdict } from './Verdict.tsx';

export const MODES = ['stories', 'differences', 'stages'] as const;

interface ComparisonProps {
  branch: Branch;
  mode: (typeof MODES)[number];
}

/** Makes the branch's run, which lasts as long as this is on show, and sets it beside the present one. */
export function Comparison({ onRetry, ...props }: ComparisonProps & { onRetry(): void }): ReactElement {
  const { t } = useTranslation();
  const run = useBranchRun(props.branch.text);
  if ('recording' in run) return <SideBySide {...props} other={run.recording} />;
  const isRunning = 'progress' in run;
  return (
    <div className="compare-line">
      <p>{isRunning ? t('compare.running', { percent: Math.floor(run.progress * 100) }) : run.trouble()}</p>
      <button type="button" className="button" onClick={isRunning ? run.stop : onRetry}>
        {t(isRunning ? 'sandbox.stop' : 'compare.retry')}
      </button>
    </div>
  );
}

function SideBySide({ branch, mode, other }: ComparisonProps & { other: Recording }): ReactElement {
  const { t } = useTranslation();
  const present = useRecording();
  const runs = useMemo(() => ({ present, branch: other }), [present, other]);
  const parting = useMemo(() => findParting(present.history.events, other.history.events), [present, other]);
  const names = { present: t('compare.present'), branch: t('compare.branch', { id: branch.id }) };
  return (
    <>
      <div className="compare-row verdicts">
        <span />
        {SIDES.map((side) => (
          <Verdict key={side} name={names[side]} recording={runs[side]} />
        ))}
      </div>
      {parting && (
        <div className="compare-row parting" data-testid="parting">
          <span title={t('compare.shared', { number: parting.shared })}>{t('compare.parting')}</span>
          {SIDES.map((side) => {
            const { history, flights, durationMs } = runs[side];
            const event = history.events[parting.shared];
            const atMs = event?.at ?? durationMs;
            const opposite = side === 'present' ? other : present;
            const twin = opposite.history.events[parting.shared];
            const words = event ? describeEvent(event, flights) : t('compare.ends');
            return (
              <button key={side} type="button" onClick={() => seek(atMs)}>
                <span className="mono muted">{formatMoment(atMs)}</span> {words}
                {event && twin && describeEvent(twin, opposite.flights) === words && (
                  <span className="mono muted"> {tellApart(event, twin)}</span>
                )}
              </button>
            );
          })}
        </div>
      )}
      {!parting && <p className="compare-line muted">{t('compare.identical')}</p>}
      {parting && mode !== 'stages' && (
        <Stories runs={runs} parting={parting} onlyDifferences={mode === 'differences'} />
      )}
      {parting && mode === 'stages' && (
        <div className="twin-stages">
          {SIDES.map((side) => (
            <div key={side} role="img" aria-label={t('compare.stage-of', { name: names[side] })}>
              <b className="eyebrow">{names[side]}</b>
              <div inert>
                <RecordingContext value={runs[side]}>
                  <Stage />
                </RecordingContext>
              </div>
            </div>
          ))}
        </div>
      )}
    </>
  );
}
