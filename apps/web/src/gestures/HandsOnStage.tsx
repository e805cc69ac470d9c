import './gestures.css';
import { type ReactElement, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { PictureExport } from '../export/PictureExport.tsx';
import { useChangeTime, useWorldAt } from '../player/hooks.ts';
import { useSelectedHost, useSelection } from '../player/selection.ts';
import { useReferee } from '../sandbox/referee.ts';
import { Stage } from '../stage/Stage.tsx';
import { Hands } from './Hands.tsx';
import { hintOf, useHands } from './hint.ts';

export function HandsOnStage(): ReactElement {
  const picture = useRef<SVGSVGElement>(null);
  return (
    <Stage Frame={Hands} picture={picture} hint={<Hint />}>
      <BelieverPicker />
      <PictureExport name="stage" picture={() => picture.current} />
    </Stage>
  );
}

function Hint(): ReactElement {
  const { t } = useTranslation();
  const hint = useHands(hintOf);
  const referee = useReferee((state) => state.referee);
  return (
    <p className={hint ? 'hands-hint' : 'hands-hint muted'} data-testid="hint">
      {hint ?? referee?.hint() ?? (
        <>
          <span className="long-hint">{t('hands.hint')}</span>
          <span className="short-hint">{t('hands.hint-touch')}</span>
        </>
      )}
    </p>
  );
}

/** Whose idea of the cluster the stage draws. Selecting a node on the stage does the same. */
function BelieverPicker(): ReactElement {
  const { t } = useTranslation();
  const { nodes } = useWorldAt(useChangeTime());
  const selected = useSelectedHost() ?? '';
  return (
    <select
      className="field believer"
      aria-label={t('stage.seen-by')}
      value={nodes.has(selected) ? selected : ''}
      onChange={({ target: { value } }) => useSelection.setState({ selection: value ? { host: value } : null })}
    >
      <option value="">{t('stage.truth')}</option>
      {[...nodes.keys()].map((name) => (
        <option key={name} value={name}>
          {t('stage.view-of', { name })}
        </option>
      ))}
    </select>
  );
}
