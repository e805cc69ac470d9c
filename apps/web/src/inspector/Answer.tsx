import { type AnswerPart, explain, type Link, type Question } from '@slotscope/sim-core/why';
import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useRecording } from '../player/hooks.ts';
import { seek, usePlayer } from '../player/store.ts';
import { describeEvent } from '../wording/event.ts';
import { formatMoment } from '../wording/format.ts';
import { askAbout } from './inquiry.ts';
import { Section, WhyButton } from './parts.tsx';
import { traceIndexOf } from './trace-index.ts';

export interface AnswerProps {
  question: Question;
  /** Heads the causes. */
  title?: string;
  /** A sentence before them. */
  lead?: string;
  /** Shows only the nearest link of each chain. */
  isBrief?: boolean;
}

export function Answer({ question, title, lead, isBrief }: AnswerProps): ReactElement[] {
  const { t } = useTranslation();
  const recording = useRecording();
  const horizonMs = usePlayer((player) => player.horizonMs);
  const found = useMemo(() => explain(traceIndexOf(recording), question, horizonMs), [recording, question, horizonMs]);
  const lacksCauses = !('violation' in question) && found[0]?.name !== 'causes';
  const parts: AnswerPart[] = lacksCauses ? [{ name: 'causes', chains: [] }, ...found] : found;
  return parts.map(({ name, chains }) => (
    <Section key={name} title={(name === 'causes' && title) || t(`why.part.${name}`)}>
      {name === 'causes' && lead && <p>{lead}</p>}
      {chains.length === 0 && !lead && <p>{t(`why.${rootOf(question)}`)}</p>}
      {chains.map((chain) => (
        <Chain key={chain[0]?.event.id} links={isBrief ? chain.slice(0, 1).map(withoutAsides) : chain} />
      ))}
    </Section>
  ));
}

const withoutAsides = (link: Link): Link => ({ ...link, asides: [] });

/** Names the message for something that has no cause in the trace. */
function rootOf(question: Question): string {
  if (!('event' in question))
    return 'state' in question && question.state.about === 'key' ? 'never-written' : 'since-start';
  const { type, at } = question.event;
  return type === 'step.fired' ? 'by-step' : at === 0 ? 'since-start' : 'by-timer';
}

function Chain({ links, isAside }: { links: readonly Link[]; isAside?: boolean }): ReactElement {
  return (
    <ol className={isAside ? 'causes aside' : 'causes'}>
      {links.map((link) => (
        <Cause key={link.event.id} link={link} />
      ))}
    </ol>
  );
}

function Cause({ link: { event, missedBy, asides, hasMore } }: { link: Link }): ReactElement {
  const { t } = useTranslation();
  const what = describeEvent(event, useRecording().flights);
  const isNow = usePlayer(({ timeMs }) => timeMs === event.at);
  const ask = (): void => askAbout({ event: event.id }, event.at);
  return (
    <li aria-current={isNow ? 'time' : undefined}>
      <div className="cause">
        <button type="button" className="cause-text" onClick={() => seek(event.at)}>
          {missedBy ? t('why.missed', { what, node: missedBy }) : what}{' '}
          <span className="muted">{formatMoment(event.at)}</span>
        </button>
        {event.type !== 'step.fired' && <WhyButton what={what} onClick={ask} />}
      </div>
      {asides.map((aside) => (
        <Chain key={aside[0]?.event.id} links={aside} isAside />
      ))}
      {hasMore && (
        <button type="button" className="more" onClick={ask}>
          {t('why.earlier')}
        </button>
      )}
    </li>
  );
}
