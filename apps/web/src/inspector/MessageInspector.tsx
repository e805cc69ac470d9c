import type { Flight } from '@slotscope/sim-core/view';
import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useRecording } from '../player/hooks.ts';
import { usePlayer } from '../player/store.ts';
import { flightMeaning, flightWords } from '../wording/flight.ts';
import { formatDuration, formatMoment, hostName } from '../wording/format.ts';
import { Heading, Row, Section } from './parts.tsx';
import { Why } from './Why.tsx';
import { WhyRedirect } from './WhyRedirect.tsx';

export function MessageInspector({ flight }: { flight: Flight }): ReactElement {
  const { t } = useTranslation();
  const { history, durationMs } = useRecording();
  const { from, to, sentAt, deliveredAt, redirect, label } = flight;
  const sending = history.events[flight.id];
  const question = useMemo(() => sending && { event: sending }, [sending]);
  const horizonMs = usePlayer((player) => player.horizonMs);
  const isOpenEnded = horizonMs < (deliveredAt ?? durationMs);
  const ends = from === to ? (label.kind === 'commands' ? ['redis-cli', to] : [from, 'redis-cli']) : [from, to];
  return (
    <>
      <Heading name={ends.map(hostName).join(' → ')} />
      <Section title={t('inspector.on-the-wire')}>
        <pre className="wire mono">{flightWords(flight).join('\n')}</pre>
        <p>{flightMeaning(flight)}</p>
        <Row name={t('inspector.sent')} className="mono">
          {formatMoment(sentAt)}
        </Row>
        <Row name={t('inspector.took')}>
          {isOpenEnded
            ? t('inspector.under-way')
            : deliveredAt === null
              ? t('inspector.never-arrives')
              : formatDuration(deliveredAt - sentAt)}
        </Row>
      </Section>
      {redirect && <WhyRedirect redirect={redirect} />}
      {question && !redirect && <Why question={question} title={t('inspector.why-sent')} />}
    </>
  );
}
