import type { ReactElement } from 'react';
import { HashCard } from './HashCard.tsx';
import type { Props } from './props.ts';
import { ScanCard } from './ScanCard.tsx';
import { TableCard } from './TableCard.tsx';
import './dictionary.css';
import './notes.css';
import './tables.css';

export function Drawing(props: Props): ReactElement {
  const { picture, zoom, onZoom, onAct, t } = props;
  const { owner, rehashIndex } = picture;
  const isOwn = owner?.isDrawn === true;
  const draw = (value: 'keyspace' | 'key'): void => onAct({ press: 'draw', value });
  return (
    <div className="dict">
      <div className="dict-top">
        <fieldset className="dict-switch" aria-label={t('switch.label')}>
          <button type="button" aria-pressed={!isOwn} onClick={() => isOwn && draw('keyspace')}>
            {t('switch.keyspace')}
          </button>
          <button type="button" aria-pressed={isOwn} disabled={!owner} onClick={() => !isOwn && draw('key')}>
            {owner ? t(`switch.${owner.type}`, owner) : t('switch.none')}
          </button>
        </fieldset>
        {zoom && (
          <button type="button" className="button" onClick={() => onZoom(undefined)}>
            {t('follow')}
          </button>
        )}
        <code className="dict-rehashidx" data-active={rehashIndex >= 0}>
          rehashidx {rehashIndex}
        </code>
      </div>
      <div className="dict-tables">
        <TableCard {...props} index={0} />
        <TableCard {...props} index={1} />
      </div>
      <div className="dict-notes">
        <HashCard {...props} />
        <ScanCard {...props} />
      </div>
    </div>
  );
}
