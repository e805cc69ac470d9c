import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useSelection } from '../player/selection.ts';

/** Chooses the one panel that a narrow screen has room for. */
export function PanelTabs({ side }: { side: 'lesson' | 'tools' }): ReactElement {
  const { t } = useTranslation();
  const panel = useSelection((selection) => selection.panel);
  return (
    <div className="panel-tabs">
      {([side, 'inspector', 'timeline'] as const).map((name) => (
        <button
          key={name}
          type="button"
          aria-pressed={name === panel}
          onClick={() => useSelection.setState({ panel: name })}
        >
          {t(`panel.${name}`)}
        </button>
      ))}
    </div>
  );
}
