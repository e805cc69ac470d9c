import './controls.css';
import './steps.css';
import type { ScenarioEdit, Step } from '@slotscope/sim-core';
import { countUpTo } from '@slotscope/sim-core/view';
import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactElement, useMemo, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { wordOutcome } from '../i18n/simulator.ts';
import { useRecording } from '../player/hooks.ts';
import { usePlayer } from '../player/store.ts';
import { open } from '../sandbox/changes.ts';
import { STARTER } from '../sandbox/starter.ts';
import { useScenario } from '../sandbox/store.ts';
import type { Recording } from '../simulation/recording.ts';
import { useEditAndFit } from './edit-and-fit.ts';
import { type PlacedStep, StepLine } from './StepLine.tsx';
import { outcomesOf } from './step-outcomes.ts';

const USUAL_LINE_PX = 32;

type Line = { key: string } & ({ heading: string } | PlacedStep | Recording['result']['expectations'][number]);

const firingMs = ({ atMs }: PlacedStep): number => atMs ?? Number.MAX_VALUE;

function inTimeOrder(steps: readonly Step[], recording: Recording): (Line & PlacedStep)[] {
  const { firedAtMs, failures } = outcomesOf(recording);
  const errors = new Map(failures.map(({ step, error }) => [step, error]));
  return steps
    .map((step, position) => ({
      key: `step ${step.id}`,
      step,
      position,
      atMs: firedAtMs.get(step.id),
      error: errors.get(step.id),
    }))
    .sort((a, b) => firingMs(a) - firingMs(b));
}

export function StepsPanel(): ReactElement {
  const { t } = useTranslation();
  const { steps } = useScenario();
  const recording = useRecording();
  const [notice, editAndFit] = useEditAndFit();
  const scroller = useRef<HTMLDivElement>(null);
  const placed = useMemo(() => inTimeOrder(steps, recording), [steps, recording]);
  const past = usePlayer(({ timeMs }) => countUpTo(placed, firingMs, timeMs));
  const { readyMs, durationMs } = recording;
  const fired = readyMs < durationMs ? placed.length : countUpTo(placed, firingMs, durationMs);
  const lines = Object.entries<Line[]>({
    past: placed.slice(0, past),
    future: placed.slice(past, fired),
    never: placed.slice(fired),
    expectations: recording.result.expectations.map((verdict, index) => ({ key: `verdict ${index}`, ...verdict })),
  }).flatMap(([heading, section]): Line[] => (section.length > 0 ? [{ key: heading, heading }, ...section] : []));
  const list = useVirtualizer({
    count: lines.length,
    getScrollElement: () => scroller.current,
    getItemKey: (index) => lines[index]?.key ?? index,
    estimateSize: () => USUAL_LINE_PX,
    overscan: 12,
    useFlushSync: false,
  });

  function remove(edits: ScenarioEdit[], fromMs: number): void {
    // The button is about to go, and a second press must not remove the step that takes its place.
    scroller.current?.focus({ preventScroll: true });
    void editAndFit(edits, fromMs);
  }

  function draw(line: Line): ReactElement {
    if ('heading' in line) return <h2 className="eyebrow">{t(`steps.${line.heading}`)}</h2>;
    if ('step' in line) return <StepLine {...line} key={line.key} onRemove={remove} />;
    return (
      <p data-testid="verdict">
        <strong className={line.passed ? 'good' : 'broken'}>{t(line.passed ? 'steps.met' : 'steps.unmet')}</strong>{' '}
        {wordOutcome(line.message)}
      </p>
    );
  }

  return (
    <div className="controls" ref={scroller} tabIndex={-1}>
      <p className="control-notice between" role="status">
        {notice}
      </p>
      <div className="step-bar">
        <p className="muted">{steps.length === 0 ? t('steps.none') : t('steps.count', { count: steps.length })}</p>
        <button
          type="button"
          className="button"
          title={t('steps.start-over-hint')}
          onClick={() => open(STARTER, { atMs: 0, selection: null })}
        >
          {t('steps.start-over')}
        </button>
      </div>
      <div className="step-lines" style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ key, index, start }) => (
          <div key={key} ref={list.measureElement} data-index={index} style={{ translate: `0 ${start}px` }}>
            {lines[index] && draw(lines[index])}
          </div>
        ))}
      </div>
    </div>
  );
}
