import './transaction.css';
import { type Argv, formatCommand, formatReply, isArray, isError, type Reply } from '@slotscope/sim-core/view';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { hostName } from '../../wording/format.ts';
import { useEventsSoFar } from '../use-events.ts';
import { type Attempt, clientOf, readAttempt } from './read.ts';

const MOST_ENTRIES = 5;
const MOST_KEYS = 4;

export function Figure(): ReactElement {
  const { t } = useTranslation('figure-transaction');
  const { attempt, values } = readAttempt(
    useEventsSoFar('step.answered', 'script.ran', 'key.written', 'key.deleted', 'key.expired'),
  );
  if (!attempt) return <p className="muted">{t('empty')}</p>;

  const { client, turn, watched, reads, ending, before } = attempt;
  const other = attempt.others.at(-1);
  return (
    <div className="transaction">
      <div className="transaction-client">
        <b>{turn > 1 ? t('turn', { client: hostName(client), turn }) : hostName(client)}</b>
        {watched.length > 0 && <code>WATCH {watched.map(({ key }) => key).join(' ')}</code>}
        {reads.slice(-2).map((read) => (
          <Exchange key={read.id} argv={read.argv} reply={read.reply} />
        ))}
        <Queue attempt={attempt} />
        {ending && <Exchange argv={ending.argv.slice(0, 1)} reply={ending.reply} />}
      </div>
      <div className="transaction-data">
        <b>{t('data')}</b>
        {[...values].slice(0, MOST_KEYS).map(([key, value]) => {
          const watch = watched.find((other) => other.key === key);
          return (
            <div key={key} className="transaction-key" data-tripped={watch?.isTripped}>
              <code>{key}</code>
              <code className="transaction-value">
                {before.get(key) !== value && <s className="muted">{before.get(key)}</s>} {value}
              </code>
              {watch && <span>{t(watch.isTripped ? 'tripped' : ending ? 'undisturbed' : 'watched')}</span>}
            </div>
          );
        })}
        {other && (
          <div>
            <b>{hostName(clientOf(other))}</b> <Exchange argv={other.argv} reply={other.reply} />
          </div>
        )}
      </div>
    </div>
  );
}

function Queue({ attempt: { queue, isScript } }: { attempt: Attempt }): ReactElement | undefined {
  const { t } = useTranslation('figure-transaction');
  return (
    queue && (
      <div className="transaction-queue">
        <span className="muted">{t(isScript ? 'script' : 'queue')}</span>
        {queue.slice(0, MOST_ENTRIES).map(({ text, state, reply, call }, place) => (
          <div key={place} data-state={state}>
            <code>{text}</code>
            <code className="transaction-reply">
              {state === 'queued' && 'QUEUED'}
              {state === 'dropped' && t('dropped')}
              {reply !== undefined && `${call ?? ''} → ${formatReply(reply).join(' ')}`}
            </code>
          </div>
        ))}
      </div>
    )
  );
}

function Exchange({ argv, reply }: { argv: Argv; reply: Reply }): ReactElement {
  const { t } = useTranslation('figure-transaction');
  const isExec = isArray(reply) && /^exec$/i.test(argv[0] ?? '');
  // A script's error ends with its SHA, which would crowd out the cause.
  const text = formatReply(reply)
    .join(' ')
    .replace(/ script: [\da-f]{40}.*/, '');
  return (
    <code className="transaction-exchange">
      {formatCommand(argv)} →{' '}
      <span className={isError(reply) || text === '(nil)' ? 'broken' : 'good'}>
        {isExec ? t('replies', { count: reply.length }) : text}
      </span>
    </code>
  );
}
