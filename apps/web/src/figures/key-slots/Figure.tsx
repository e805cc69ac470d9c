import './key-slots.css';
import { formatCommand, formatReply, isError } from '@slotscope/sim-core/view';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoarseTime, useWorldAt } from '../../player/hooks.ts';
import { shardStyle } from '../../stage/shard-colour.ts';
import type { FigureProps } from '../figure.ts';
import { useEventsSoFar } from '../use-events.ts';
import { cutAtTag, readPlacement } from './read.ts';

export function Figure({ options }: FigureProps): ReactElement {
  const { t } = useTranslation('figure-key-slots');
  const world = useWorldAt(useCoarseTime());
  const events = useEventsSoFar('step.fired', 'step.answered', 'command.received');
  const placement = readPlacement(events, world, options.match);
  if (!placement) return <p className="muted">{t('empty')}</p>;

  const { answer, asked, nodes } = placement;
  const isRefused = isError(answer.reply);
  return (
    <div className="key-slots" data-refused={isRefused}>
      <code className="key-slots-command">{formatCommand(answer.argv)}</code>
      <svg className="key-slots-fan" viewBox={`0 0 ${nodes.length} 1`} preserveAspectRatio="none" aria-hidden="true">
        {nodes.map(({ name, sent }, index) => {
          const [from, to] = [nodes.length / 2, index + 0.5];
          return (
            sent > 0 && (
              <path key={name} style={shardStyle(world, name)} d={`M${from},0 C${from},.6 ${to},.3 ${to},1`} />
            )
          );
        })}
      </svg>
      <div className="key-slots-nodes">
        {nodes.map(({ name, sent, slots }) => (
          <div key={name} className="key-slots-node" style={shardStyle(world, name)}>
            <div className="key-slots-head">
              <b>{name}</b>
              {sent > 0 && <code>{`${sent} × ${answer.argv[0]}`}</code>}
            </div>
            {slots.map(([slot, keys]) => (
              <div key={slot} className="key-slots-slot" data-asked={keys.some((key) => asked.has(key))}>
                <span className="muted">{t('slot', { slot })}</span>
                {keys.map((key) => (
                  <Key key={key} name={key} />
                ))}
              </div>
            ))}
          </div>
        ))}
      </div>
      <code className={isRefused ? 'broken' : 'good'}>{formatReply(answer.reply).join('  ')}</code>
      <span className="key-slots-legend muted">
        <mark>{t('marked')}</mark> {t('hashed')}
      </span>
    </div>
  );
}

function Key({ name }: { name: string }): ReactElement {
  const [before, hashed, after] = cutAtTag(name);
  return (
    <code>
      {before}
      <mark>{hashed}</mark>
      {after}
    </code>
  );
}
