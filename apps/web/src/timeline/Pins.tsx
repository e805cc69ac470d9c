import type { Scenario } from '@slotscope/sim-core';
import type { ScaleLinear } from 'd3-scale';
import type { TFunction } from 'i18next';
import { Fragment, type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useRecording } from '../player/hooks.ts';
import { inspect, type Selection, useSelection } from '../player/selection.ts';
import { seek } from '../player/store.ts';
import { useScenario } from '../sandbox/store.ts';
import type { Recording } from '../simulation/recording.ts';
import { fitText } from '../stage/text-width.ts';
import { formatMoment } from '../wording/format.ts';
import { describeStep } from '../wording/step.ts';
import { crowds } from './thin.ts';

interface Pin {
  atMs: number;
  text: string;
  selection: Selection;
}

const PIN_WIDTH = 24;
const CAPTION = { fontSize: 10.5, narrowest: 44 };

const isViolation = ({ selection }: Pin): boolean => 'violation' in selection;

/** Each step where it first fired, and each violation where it began. */
function pinsOf({ history, result }: Recording, { steps }: Scenario, t: TFunction): Pin[] {
  const unfired = new Map(steps.map((step) => [step.id, step]));
  const pins = result.violations.map(
    ({ at, check }, violation): Pin => ({ atMs: at, text: t(`check.${check}.broken`), selection: { violation } }),
  );
  for (const event of history.events) {
    if (unfired.size === 0) break;
    const step = event.type === 'step.fired' && unfired.get(event.step);
    if (!step) continue;
    unfired.delete(step.id);
    pins.push({ atMs: event.at, text: describeStep(step), selection: { event: event.id } });
  }
  return pins.sort((a, b) => a.atMs - b.atMs);
}

/** Pressing a crowd again goes on to its next. */
function visit(crowd: readonly Pin[]): void {
  const selected = JSON.stringify(useSelection.getState().selection);
  const index = crowd.findIndex(({ selection }) => JSON.stringify(selection) === selected);
  const { atMs, selection } = crowd[(index + 1) % crowd.length] as Pin;
  seek(atMs);
  inspect(selection);
}

export function Pins({ x }: { x: ScaleLinear<number, number> }): ReactElement | ReactElement[] {
  const { t } = useTranslation();
  const [recording, scenario] = [useRecording(), useScenario()];
  const pins = useMemo(() => pinsOf(recording, scenario, t), [recording, scenario, t]);
  const [[fromMs = 0, toMs = 0], [left = 0, right = 0]] = [x.domain(), x.range()];
  if (pins.length === 0) {
    return (
      <span className="pin-caption muted" style={{ left }}>
        {t('timeline.no-steps')}
      </span>
    );
  }
  const inView = pins.filter(({ atMs }) => atMs >= fromMs && atMs <= toMs);
  return crowds(inView, x, PIN_WIDTH).map((crowd, index, all) => {
    const gravestFirst = [...crowd.filter(isViolation), ...crowd.filter((pin) => !isViolation(pin))];
    const first = gravestFirst[0] as Pin;
    const [at, next] = [x(crowd[0].atMs), all[index + 1]];
    const room = (next ? x(next[0].atMs) : right + PIN_WIDTH) - at - PIN_WIDTH;
    const name = t(crowd.length > 1 ? 'timeline.pins' : 'timeline.pin', {
      what: first.text,
      moment: formatMoment(first.atMs),
      count: crowd.length - 1,
    });
    const tone = isViolation(first) ? 'broken' : '';
    return (
      <Fragment key={crowd[0].atMs}>
        <button
          type="button"
          className={`pin ${tone}`}
          style={{ left: at }}
          data-sign={crowd.length > 9 ? '9+' : crowd.length > 1 ? crowd.length : isViolation(first) ? '!' : ''}
          aria-label={name}
          title={name}
          onClick={() => visit(gravestFirst)}
        />
        {room >= CAPTION.narrowest && (
          <span className={`pin-caption ${tone}`} style={{ left: at }} aria-hidden="true">
            {fitText(first.text, CAPTION.fontSize, room)}
          </span>
        )}
      </Fragment>
    );
  });
}
