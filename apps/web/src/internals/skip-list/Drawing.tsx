import type { SkipListPicture, SkipStep, Stretch } from '@slotscope/sim-core/internals';
import type { ReactNode } from 'react';
import type { DrawingProps } from '../figure.ts';
import { toSkipList } from './moves.ts';
import { Overview } from './Overview.tsx';
import { Dictionary, Entries, Legend, Sum } from './Panels.tsx';
import { Towers } from './Towers.tsx';
import './skip-list.css';

type Props = DrawingProps<SkipListPicture, SkipStep, Stretch>;

function NoList({ picture, onAct, t }: Props): ReactNode {
  const { view, keyText } = picture;
  return (
    <div className="skip-list skip-none">
      <p>{t(`none.${view.kind}`, { key: keyText, type: view.kind === 'other' ? view.type : '' })}</p>
      {view.kind === 'listpack' && <Entries entries={view.entries} size={view.size} t={t} />}
      {view.kind !== 'other' && (
        <button type="button" className="button" onClick={() => onAct(...toSkipList(picture))}>
          {t('none.convert')}
        </button>
      )}
    </div>
  );
}

export function Drawing(props: Props): ReactNode {
  const { picture, onZoom, onAct, t } = props;
  const { view, key, keyText } = picture;
  if (view.kind !== 'skiplist') return <NoList {...props} />;
  const { size, stretch, towers, linkCount, difference } = view;
  const isZoomed = stretch.last - stretch.first + 1 < size;
  const pick = (rank: number): void => {
    const member = towers.find(({ at }) => at === rank + 1)?.bytes;
    onAct({ command: member === undefined ? ['ZRANGE', key, String(rank), String(rank)] : ['ZRANK', key, member] });
  };
  return (
    <div className="skip-list">
      <p className="skip-facts">
        <b className="mono">{keyText}</b>
        <span className="muted">
          {t('facts', { size, levels: towers[0]?.links.length, mean: (linkCount / Math.max(1, size)).toFixed(2) })}
        </span>
      </p>
      <Towers view={view} isZoomed={isZoomed} onZoom={onZoom} onPick={pick} t={t} />
      {(isZoomed || towers.length <= size) && <Overview view={view} isZoomed={isZoomed} onZoom={onZoom} t={t} />}
      <Legend t={t} />
      <div className="skip-panels">
        <Sum view={view} t={t} />
        <Dictionary view={view} t={t} />
      </div>
      {difference && <p className="skip-difference">{t(`difference.${difference}`)}</p>}
    </div>
  );
}
