import { type EventOf, formatAnswer, formatReply, isError } from '@slotscope/sim-core/view';
import { memo, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { wordOutcome } from '../i18n/simulator.ts';
import { playUntil } from '../player/playback.ts';
import { inspect } from '../player/selection.ts';
import { formatMoment, hostName } from '../wording/format.ts';
import { send, useConsole } from './session.ts';
import type { Entry, Exchange } from './transcript.ts';

const MOST_LINES = 1000;
const REDIRECT = /^(MOVED|ASK) (\d+) (\S+)$/;
const EXPLAINED_ERROR =
  /^(CROSSSLOT|CLUSTERDOWN|TRYAGAIN|READONLY|NOREPLICAS|MASTERDOWN|NOSCRIPT|WRONGTYPE|EXECABORT|Connection re\w+)/;

interface EntryProps {
  entry: Entry;
  hasEnded: boolean;
  /** By node. */
  addresses: ReadonlyMap<string, string>;
}

export const TranscriptEntry = memo(function TranscriptEntry({ entry, hasEnded, addresses }: EntryProps): ReactElement {
  const { t } = useTranslation();
  const latest = ('end' in entry && hasEnded && entry.end) || entry.event;
  return (
    <div className="console-entry" data-testid="console-entry">
      <button
        type="button"
        className="console-why"
        title={formatMoment(latest.at)}
        onClick={() => inspect({ event: latest.id })}
      >
        {t('console.why')}
      </button>
      {'push' in entry ? (
        <>
          <div className="muted">{t('console.push', { node: entry.host })}</div>
          <Lines lines={formatReply(entry.push)} />
        </>
      ) : (
        <>
          <div className="mono console-command">
            <span className="muted">{`${addresses.get(entry.host) ?? entry.host}${entry.mode}> `}</span>
            {entry.command}
          </div>
          {entry.connection && <div className="muted">{t('console.connection', { name: entry.connection })}</div>}
          <Outcome entry={entry} hasEnded={hasEnded} addresses={addresses} />
        </>
      )}
    </div>
  );
});

function Outcome({ entry, hasEnded, addresses }: EntryProps & { entry: Exchange }): ReactElement {
  const { t } = useTranslation();
  const { end } = entry;
  if (!end || !hasEnded) {
    return (
      <div className="console-note">
        <span className="between">{t('console.waiting')}</span>
        {end && (
          <button type="button" className="button" onClick={() => playUntil(end.at)}>
            {t('console.play-on')}
          </button>
        )}
      </div>
    );
  }
  if (end.type === 'step.failed') return <Lines lines={[`(error) ${wordOutcome(end.error)}`]} tone="broken" />;
  if (end.type === 'app.crashed')
    return <div className="broken">{t('console.crashed', { app: hostName(end.app) })}</div>;
  return <Answer answer={end} command={entry.command} addresses={addresses} />;
}

interface AnswerProps extends Pick<EntryProps, 'addresses'> {
  answer: EventOf<'step.answered'>;
  command: string;
}

function Answer({ answer: { argv, reply }, command, addresses }: AnswerProps): ReactElement {
  const { t } = useTranslation();
  const error = isError(reply) ? reply.error : '';
  const [, redirect, slot, address] = REDIRECT.exec(error) ?? [];
  const owner = [...addresses].find(([, known]) => known === address)?.[0];
  const code = EXPLAINED_ERROR.exec(error)?.[0];
  const follow = (host: string): void => {
    useConsole.setState({ target: host });
    void send([...(redirect === 'ASK' ? ['ASKING'] : []), command].map((line) => ({ host, command: line })));
  };
  return (
    <>
      <Lines lines={formatAnswer(argv, reply)} tone={redirect ? 'between' : error && 'broken'} />
      {redirect && owner && (
        <div className="console-note">
          <span className="muted">{t(`meaning.redirect.${redirect.toLowerCase()}`, { slot, owner })}</span>
          <button type="button" className="button" onClick={() => follow(owner)}>
            {t(`console.follow.${redirect}`, { node: owner })}
          </button>
        </div>
      )}
      {code && <div className="console-note muted">{t(`console.error.${code}`)}</div>}
    </>
  );
}

function Lines({ lines, tone = '' }: { lines: string[]; tone?: string }): ReactElement {
  const { t } = useTranslation();
  return (
    <>
      <pre className={`mono ${tone}`}>
        {lines.slice(0, MOST_LINES).map((line, row) => (
          <span key={row}>{`${line}\n`}</span>
        ))}
      </pre>
      {lines.length > MOST_LINES && (
        <div className="muted">{t('console.cut-short', { shown: MOST_LINES, all: lines.length })}</div>
      )}
    </>
  );
}
