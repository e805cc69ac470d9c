import type { ReactElement } from 'react';
import { Segmented } from '../parts/Segmented.tsx';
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
  const ownerText = owner ? t(`switch.${owner.type}`, owner) : t('switch.none');
  return (
    <div className="dict">
      <div className="dict-top">
        <Segmented
          label={t('switch.label')}
          isLabelHidden
          value={owner?.isDrawn ? 'key' : 'keyspace'}
          options={['keyspace', 'key']}
          textOf={(option) => (option === 'key' ? ownerText : t('switch.keyspace'))}
          isOffered={(option) => option === 'keyspace' || owner !== null}
          onChoose={(value) => onAct({ press: 'draw', value })}
        />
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
