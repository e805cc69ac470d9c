import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../shell/Icon.tsx';
import { isTypedIn } from '../shell/Shortcuts.tsx';
import { travel } from './changes.ts';
import { useSandbox } from './store.ts';

function onKeyDown(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key) || isTypedIn(event)) return;
  event.preventDefault();
  void travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
}

export function UndoButtons(): ReactElement {
  const { t } = useTranslation();
  const can = {
    undo: useSandbox(({ earlier }) => earlier.length > 0),
    redo: useSandbox(({ undone }) => undone.length > 0),
  };
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
  return (
    <div className="undo-buttons">
      {(['undo', 'redo'] as const).map((direction) => (
        <button
          key={direction}
          type="button"
          className="button quiet square"
          aria-label={t(`sandbox.${direction}`)}
          title={t(`sandbox.${direction}`)}
          disabled={!can[direction]}
          onClick={() => travel(direction)}
        >
          <Icon shape={direction} />
        </button>
      ))}
    </div>
  );
}
