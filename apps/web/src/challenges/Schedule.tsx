import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Group } from '../controls/parts.tsx';
import { StepLine } from '../controls/StepLine.tsx';
import { outcomesOf } from '../controls/step-outcomes.ts';
import { useRecording } from '../player/hooks.ts';
import { seek } from '../player/store.ts';
import { edit } from '../sandbox/changes.ts';
import { useScenario } from '../sandbox/store.ts';
import { formatDuration, formatMoment } from '../wording/format.ts';
import { describeStep } from '../wording/step.ts';
import { useChallengeMessages } from './messages.ts';
import type { GameProps } from './store.ts';

/** The given steps and the reader's, in order of time. Only the reader's can be retimed or removed. */
export function Schedule({ game: { start } }: Pick<GameProps, 'game'>): ReactElement {
  const t = useChallengeMessages();
  const { t: common } = useTranslation();
  const { firedAtMs, failures } = outcomesOf(useRecording());
  const lines = useScenario()
    .steps.map((step, position) => ({ step, position, atMs: firedAtMs.get(step.id) ?? start.durationMs }))
    .sort((a, b) => a.atMs - b.atMs);
  return (
    <Group title={t('schedule')}>
      <ol className="challenge-schedule">
        {lines.map(({ step, position, atMs }) => {
          const key = `${step.id} ${describeStep(step)}`;
          if (position >= start.steps.length) {
            const error = failures.find((failure) => failure.step === step.id)?.error;
            return (
              <li key={key} className="challenge-own">
                <StepLine step={step} position={position} atMs={atMs} error={error} onRemove={edit} />
              </li>
            );
          }
          const { everyMs, untilMs = start.durationMs } = step.repeat ?? {};
          return (
            <li key={key}>
              <button type="button" className="step-seek muted" onClick={() => seek(atMs)}>
                <span className="mono">{formatMoment(atMs)}</span>{' '}
                <span>
                  {describeStep(step)}
                  {everyMs && ` · ${common('steps.every', { time: formatDuration(everyMs) })}`}
                  {untilMs < start.durationMs && ` · ${common('steps.until', { moment: formatDuration(untilMs) })}`}
                </span>
              </button>
            </li>
          );
        })}
      </ol>
    </Group>
  );
}
