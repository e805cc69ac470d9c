import './presenter.css';
import { type ReactElement, useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { setPresenting } from '../../lessons/classroom.ts';
import type { Route } from '../../lessons/route.ts';
import { useCourseMessages } from '../words.ts';
import { clickerAction } from './clicker.ts';
import { Notes } from './Notes.tsx';
import { useSecondWindow } from './use-second-window.ts';

/** A prediction's options are left out: a clicker's arrows must go on from there, not change the room's choice. */
const KEEPS_ITS_KEYS = 'input:not([type=radio]), select, textarea, [role=menu], [role=slider]';

type Layer = 'notes' | 'inspector' | 'blank';

const LAYER_KEYS: Record<string, Layer> = { n: 'notes', i: 'inspector', b: 'blank', '.': 'blank' };

/** Presenter mode's buttons and keys. The page's large type follows from its being there: see presenter.css. */
export function Presenter({ route }: { route: Route }): ReactElement {
  const t = useCourseMessages();
  const [shown, setShown] = useState({ notes: false, inspector: false, blank: false });
  const [isBlocked, setBlocked] = useState(false);
  const { second, open } = useSecondWindow();
  const toggle = (layer: Layer): void => setShown((before) => ({ ...before, [layer]: !before[layer] }));
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const { key, target, ctrlKey, metaKey, altKey } = event;
      if (ctrlKey || metaKey || altKey || (target as Element).closest(KEEPS_ITS_KEYS)) return;
      const layer = LAYER_KEYS[key.toLowerCase()];
      const act = layer ? () => toggle(layer) : clickerAction(key);
      if (!act) return;
      event.preventDefault();
      if (shown.blank) toggle('blank');
      else act();
    };
    const ended = new AbortController();
    // Captured, to come before the player's own arrows.
    for (const view of [window, second])
      view?.addEventListener('keydown', onKeyDown, { capture: true, signal: ended.signal });
    return () => ended.abort();
  });
  return (
    <div className="presenter" data-inspector={shown.inspector}>
      {isBlocked && (
        <span className="between" role="alert">
          {t('presenter.blocked')}
        </span>
      )}
      <button type="button" className="button" onClick={() => setBlocked(!open(t('presenter.notes')))}>
        {t('presenter.window')}
      </button>
      {(['notes', 'inspector'] as const).map((layer) => (
        <button key={layer} type="button" className="button" aria-pressed={shown[layer]} onClick={() => toggle(layer)}>
          {t(`presenter.show-${layer}`)}
        </button>
      ))}
      <button type="button" className="button quiet" onClick={() => setPresenting(route, false)}>
        {t('presenter.leave')}
      </button>
      {shown.notes && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <aside className="popover presenter-card" aria-label={t('presenter.notes')} tabIndex={0}>
          <Notes route={route} />
        </aside>
      )}
      {shown.blank && (
        <button
          type="button"
          className="presenter-blank"
          aria-label={t('presenter.unblank')}
          onClick={() => toggle('blank')}
        />
      )}
      {second && createPortal(<Notes route={route} />, second.document.body)}
    </div>
  );
}
