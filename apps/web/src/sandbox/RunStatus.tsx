import './run-status.css';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../shell/Icon.tsx';
import { stopRuns } from './rerun.ts';
import { useSandbox } from './store.ts';

/** A run that is taking a while, with the way to stop it; or why the last change was refused. */
export function RunStatus(): ReactElement | null {
  const { t } = useTranslation();
  const progress = useSandbox((sandbox) => sandbox.progress);
  const trouble = useSandbox((sandbox) => sandbox.trouble);
  if (progress !== null) {
    return (
      <aside key="running" className="popover toast running" data-testid="running">
        {t('sandbox.running', { percent: Math.floor(progress * 100) })}
        <button type="button" className="button" onClick={stopRuns}>
          {t('sandbox.stop')}
        </button>
      </aside>
    );
  }
  if (trouble === null) return null;
  return (
    <aside className="popover toast trouble">
      <p role="alert">{trouble()}</p>
      <button
        type="button"
        className="button quiet square"
        aria-label={t('sandbox.dismiss')}
        onClick={() => useSandbox.setState({ trouble: null })}
      >
        <Icon shape="close" />
      </button>
    </aside>
  );
}
