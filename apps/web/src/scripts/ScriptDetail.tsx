import { display, formatCommand, formatReply, isError, type Reply, type ScriptCall } from '@slotscope/sim-core/view';
import { memo, type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { Section } from '../inspector/parts.tsx';
import { useRecording } from '../player/hooks.ts';
import { inspect } from '../player/selection.ts';
import { formatMoment } from '../wording/format.ts';
import { Effects } from './Effects.tsx';
import { highlightLua } from './highlight.ts';
import { scriptName, scriptRoute } from './script-name.ts';
import { operationOf, type ScriptRun } from './script-runs.ts';

const MOST_CHARACTERS = 20_000;

interface ScriptDetailProps {
  run: ScriptRun;
  source: string;
}

export const ScriptDetail = memo(function ScriptDetail({ run, source }: ScriptDetailProps): ReactElement {
  const { t } = useTranslation();
  const recording = useRecording();
  const operation = operationOf(recording, run);
  const inputs = Object.entries({ KEYS: run.keys, ARGV: run.args }).flatMap(([table, values]) =>
    values.map((value, index) => [`${table}[${index + 1}]`, display(value)]),
  );
  return (
    <article className="script-detail" aria-label={t('lua.detail')}>
      <header>
        <h2>{scriptName(recording, run)}</h2>
        <span className="muted">{`${scriptRoute(run)} · ${formatMoment(run.at)}`}</span>
        <button type="button" className="button" onClick={() => inspect({ event: run.id })}>
          {t('lua.why')}
        </button>
      </header>
      {operation && <p className="muted">{t(`meaning.${operation}`)}</p>}
      <Source source={source} calls={run.calls} />
      {inputs.length > 0 && (
        <dl className="script-inputs mono">
          {inputs.map(([name, value]) => (
            <div key={name}>
              <dt className="muted">{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      <Section title={t('lua.calls', { count: run.callCount })}>
        <ol className="script-calls">
          {run.calls.map(({ argv, reply, line }, index) => (
            <li key={index}>
              <span className="muted">{line !== null && t('lua.line', { line })}</span>
              <code>{formatCommand(argv)}</code>
              <ReplyText reply={reply} />
            </li>
          ))}
        </ol>
        {run.callCount > run.calls.length && (
          <p className="muted">{t('lua.more', { more: run.callCount - run.calls.length })}</p>
        )}
      </Section>
      <Section title={t('lua.result')}>
        <ReplyText reply={run.reply} />
      </Section>
      <Effects run={run} />
    </article>
  );
});

function Source({ source, calls }: { source: string; calls: readonly ScriptCall[] }): ReactElement {
  const { t } = useTranslation();
  const lines = useMemo(() => highlightLua(source.slice(0, MOST_CHARACTERS)), [source]);
  return (
    <div className="lua-source mono">
      {lines.map(({ number, tokens }) => (
        <div key={number} data-line={number} data-called={calls.some(({ line }) => line === number) || undefined}>
          <code>
            {tokens.map(({ kind, text, offset }) => (
              <span key={offset} data-token={kind}>
                {text}
              </span>
            ))}
          </code>
        </div>
      ))}
      {source.length > MOST_CHARACTERS && (
        <p className="muted">{t('lua.more', { more: source.length - MOST_CHARACTERS })}</p>
      )}
    </div>
  );
}

function ReplyText({ reply }: { reply: Reply }): ReactElement {
  return <pre className={isError(reply) ? 'mono broken' : 'mono'}>{formatReply(reply).join('\n')}</pre>;
}
