import type { Flight } from '@slotscope/sim-core/view';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useRecording } from '../player/hooks.ts';
import { flightMeaning, flightWords } from '../wording/flight.ts';
import { formatDuration, formatMoment, hostName } from '../wording/format.ts';
import { Causes } from './Causes.tsx';
import { Heading, Row, Section } from './parts.tsx';
import { WhyRedirect } from './WhyRedirect.tsx';

export function MessageInspector({ flight }: { flight: Flight }): ReactElement {
  const { t } = useTranslation();
  const { history } = useRecording();
  const { from, to, sentAt, deliveredAt, redirect, label } = flight;
  const sending = history.events[flight.id];
  const causes = sending ? history.causesOf(sending) : [];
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
          {deliveredAt === null ? t('inspector.never-arrives') : formatDuration(deliveredAt - sentAt)}
        </Row>
      </Section>
      {redirect && <WhyRedirect redirect={redirect} />}
      <Section title={t('inspector.why-sent')}>
        {causes.length > 0 ? <Causes events={causes} /> : <p>{t('inspector.by-timer')}</p>}
      </Section>
    </>
  );
}
