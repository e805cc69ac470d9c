import './value-shape.css';
import { formatCommand, formatReply, isError } from '@slotscope/sim-core/view';
import { type ReactElement, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { LessonKeyLink } from '../../internals/from-run/LessonKeyLink.tsx';
import { formatValueSize } from '../../wording/value.ts';
import type { FigureProps } from '../figure.ts';
import { useEventsSoFar } from '../use-events.ts';
import { Geo } from './Geo.tsx';
import { readShape, type Shape } from './read.ts';
import { Bitmap, Bytes, Chain, Fields, Members, Ranking, Registers } from './shapes.tsx';

export function Figure({ options }: FigureProps): ReactElement {
  const { t } = useTranslation('figure-value-shape');
  const shape = readShape(useEventsSoFar('key.written', 'step.answered'), options.key);
  if (!shape) return <p className="muted">{t('empty')}</p>;
  return (
    <div className="value-shape">
      <div className="value-shape-head">
        <code className="value-shape-key">{shape.key}</code>{' '}
        <span className="muted">{`${shape.value.type} · ${formatValueSize(shape.value)}`}</span>
        <Suspense>
          <LessonKeyLink {...shape.place} />
        </Suspense>
      </div>
      <div className="value-shape-picture">{draw(shape)}</div>
      <div className="value-shape-commands">
        {shape.answers.map(({ id, argv, reply }) => (
          <code key={id}>
            {formatCommand(argv)}{' '}
            <span className={isError(reply) ? 'broken' : 'good'}>→ {formatReply(reply).join(' ')}</span>
          </code>
        ))}
      </div>
    </div>
  );
}

function draw({ value, use }: Shape): ReactElement {
  switch (value.type) {
    case 'hash':
      return <Fields fields={value.fields} />;
    case 'list':
      return <Chain items={value.items} />;
    case 'set':
      return <Members members={value.members} />;
    case 'zset':
      return use === 'geo' ? <Geo members={value.members} /> : <Ranking members={value.members} />;
    case 'string':
      if (use === 'hyperloglog') return <Registers text={value.text} />;
      return use === 'bitmap' ? <Bitmap text={value.text} /> : <Bytes text={value.text} />;
  }
}
