import type { ScenarioEdit, Step } from '@slotscope/sim-core';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { wordOutcome } from '../i18n/simulator.ts';
import { seek } from '../player/store.ts';
import { edit } from '../sandbox/changes.ts';
import { useScenario } from '../sandbox/store.ts';
import { Icon } from '../shell/Icon.tsx';
import { formatDuration, formatMoment } from '../wording/format.ts';
import { describeStep } from '../wording/step.ts';
import { writtenSeconds } from './choices.ts';
import { NumberField } from './fields.tsx';

export interface PlacedStep {
  step: Step;
  /** In the file, from 0. */
  position: number;
  /** When it first fires, if it does. */
  atMs?: number;
  error?: string;
}

interface StepLineProps extends PlacedStep {
  onRemove(edits: ScenarioEdit[], fromMs: number): void;
}

export function StepLine({ step, position, atMs, error, onRemove }: StepLineProps): ReactElement {
  const { t } = useTranslation();
  const { durationMs } = useScenario();
  const [isRetiming, setRetiming] = useState(false);
  const { start, repeat } = step;
  const words = describeStep(step);
  const dueMs = 'atMs' in start ? start.atMs : atMs;
  const stopsAtMs = repeat && repeat.untilMs < durationMs ? repeat.untilMs : undefined;

  /** A step that repeats goes on for as long as before. */
  function retime(fromMs: number, toMs: number): Promise<boolean> {
    const set = (key: string, ms: number): ScenarioEdit => ({
      set: ['steps', position, key],
      value: writtenSeconds(ms / 1000),
    });
    const ending = stopsAtMs === undefined ? [] : [set('until', stopsAtMs + toMs - fromMs)];
    return edit([set('at', toMs), ...ending], Math.min(fromMs, toMs));
  }

  // Left among the apps, an app with no launch would start at time zero.
  const leftovers = step.action === 'launch' && !error ? [{ set: ['apps', step.host], value: undefined }] : [];
  const timing = [
    'after' in start && t('steps.after', { event: start.after.matcher.event }),
    repeat && t('steps.every', { time: formatDuration(repeat.everyMs) }),
    stopsAtMs !== undefined && t('steps.until', { moment: formatMoment(stopsAtMs) }),
  ].filter(Boolean);
  return (
    <div className="step-line" data-testid="step">
      <button type="button" className="step-seek" disabled={atMs === undefined} onClick={() => seek(atMs ?? 0)}>
        <span className="mono muted">{dueMs === undefined ? '—' : formatMoment(dueMs)}</span>{' '}
        <span>
          {words}
          {timing.length > 0 && <span className="muted"> · {timing.join(t('step.comma'))}</span>}
        </span>
      </button>
      {'atMs' in start && (
        <button
          type="button"
          className="button quiet square"
          aria-label={t('steps.retime', { step: words })}
          title={t('steps.retime', { step: words })}
          aria-expanded={isRetiming}
          onClick={() => setRetiming(!isRetiming)}
        >
          <Icon shape="clock" />
        </button>
      )}
      <button
        type="button"
        className="button quiet square"
        aria-label={t('steps.remove', { step: words })}
        title={t('steps.remove', { step: words })}
        onClick={() => onRemove([{ removeStep: position }, ...leftovers], atMs ?? durationMs)}
      >
        <Icon shape="close" />
      </button>
      {error !== undefined && <p className="broken">{t('steps.failed', { error: wordOutcome(error) })}</p>}
      {isRetiming && 'atMs' in start && (
        <NumberField
          label={t('steps.at')}
          value={start.atMs / 1000}
          rule={{ unit: 's', min: 0, max: durationMs / 1000, decimals: 3 }}
          onCommit={(seconds = 0) => retime(start.atMs, seconds * 1000)}
        />
      )}
    </div>
  );
}
