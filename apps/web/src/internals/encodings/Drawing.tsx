import type { ReactElement } from 'react';
import { Gauges } from './Gauges.tsx';
import { IntsetPanel } from './IntsetPanel.tsx';
import { ListPanels } from './ListPanels.tsx';
import { NotCompact } from './NotCompact.tsx';
import { PackedPanels } from './PackedPanels.tsx';
import type { Props } from './props.ts';
import './encodings.css';

export function Drawing(given: Props): ReactElement {
  const { picture, zoom, onZoom, onAct, t } = given;
  const { view, inHand, recent, gauges, commandCount } = picture;
  const props: Props = { ...given, onZoom: (chosen) => onZoom(chosen && { ...chosen, commandCount }) };
  return (
    <div className="encodings">
      <div className="encodings-top">
        <div className="encodings-keys">
          {recent.map(({ key, name, type, encoding }) => (
            <button
              key={key}
              type="button"
              className="button"
              aria-pressed={key === inHand?.key}
              onClick={() => onAct({ command: ['OBJECT', 'ENCODING', key] })}
            >
              <code>{name}</code>
              <small>{type === 'none' ? t('absent') : `${type} · ${encoding}`}</small>
            </button>
          ))}
        </div>
        {zoom?.commandCount === commandCount && zoom.byte !== undefined && (
          <button type="button" className="button" onClick={() => onZoom({ ...zoom, byte: undefined })}>
            {t('fold')}
          </button>
        )}
        <Gauges gauges={gauges} t={t} />
      </div>
      {view?.kind === 'listpack' && <PackedPanels {...props} view={view} />}
      {view?.kind === 'quicklist' && <ListPanels {...props} view={view} />}
      {view?.kind === 'intset' && <IntsetPanel {...props} view={view} />}
      {(view === undefined || view.kind === 'converted') && <NotCompact {...props} view={view} />}
    </div>
  );
}
