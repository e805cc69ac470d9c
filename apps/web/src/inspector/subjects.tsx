import type { TraceEvent } from '@slotscope/sim-core/view';
import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useRecording } from '../player/hooks.ts';
import { seek, usePlayer } from '../player/store.ts';
import { Icon } from '../shell/Icon.tsx';
import { checkWords } from '../wording/check.ts';
import { describeEvent } from '../wording/event.ts';
import { formatMoment, hostName } from '../wording/format.ts';
import { describeViolation, type Violation } from '../wording/violation.ts';
import { type StateQuestion, turnTo } from './inquiry.ts';
import { Heading } from './parts.tsx';
import { Why } from './Why.tsx';

/** What is being explained, as a link to its moment. */
function Subject({ text, atMs }: { text: string; atMs: number }): ReactElement {
  return (
    <button type="button" className="subject" onClick={() => seek(atMs)}>
      {text} <span className="muted">{formatMoment(atMs)}</span>
    </button>
  );
}

export function EventInspector({ event }: { event: TraceEvent }): ReactElement {
  const { t } = useTranslation();
  const question = useMemo(() => ({ event }), [event]);
  return (
    <>
      <Heading name={t('why.title')} detail={event.type} />
      <Subject text={describeEvent(event, useRecording().flights)} atMs={event.at} />
      <Why question={question} />
    </>
  );
}

export function StateInspector({ question }: { question: StateQuestion }): ReactElement {
  const { t } = useTranslation();
  const text = t('why.of-host', { host: hostName(question.state.host), state: question.describe() });
  return (
    <>
      <Heading name={t('why.title')} />
      <Subject text={text} atMs={question.atMs} />
      <Why question={question} />
    </>
  );
}

export function ViolationInspector({ violation }: { violation: Violation }): ReactElement {
  const { result } = useRecording();
  const question = useMemo(() => ({ violation }), [violation]);
  return (
    <div className="violation">
      <Heading name={checkWords(violation.check, 'broken', result)} />
      <Subject text={describeViolation(violation)} atMs={violation.at} />
      <Siblings violation={violation} />
      <Why question={question} />
    </div>
  );
}

/** Pages through the violations of one check. */
function Siblings({ violation }: { violation: Violation }): ReactElement | false {
  const { t } = useTranslation();
  const { violations } = useRecording().result;
  const horizonMs = usePlayer((player) => player.horizonMs);
  const siblings = violations
    .filter(({ check, at }) => check === violation.check && at <= horizonMs)
    .sort((a, b) => a.at - b.at);
  const position = siblings.indexOf(violation);
  const turn = (by: number): void => {
    const sibling = siblings.at((position + by) % siblings.length) ?? violation;
    turnTo({ violation: violations.indexOf(sibling) }, sibling.at);
  };
  return (
    siblings.length > 1 && (
      <div className="siblings">
        <button type="button" className="button square" aria-label={t('why.previous')} onClick={() => turn(-1)}>
          <Icon shape="back" />
        </button>
        <span className="muted">{t('why.nth', { nth: position + 1, count: siblings.length })}</span>
        <button type="button" className="button square" aria-label={t('why.next')} onClick={() => turn(1)}>
          <Icon shape="forward" />
        </button>
      </div>
    )
  );
}
