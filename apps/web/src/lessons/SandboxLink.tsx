import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlayer } from '../player/store.ts';
import type { Route } from './route.ts';

/** Opens the run on show in the sandbox, at the moment on show. */
export function SandboxLink({ route }: { route: Route }): ReactElement {
  const { t } = useTranslation();
  const { lesson, twist, seed } = route;
  const open = (): void => {
    const from = lesson.shelf === 'own' ? lesson.path : `${lesson.shelf}/${lesson.folder}`;
    const fields = Object.entries({ from, twist, seed, at: usePlayer.getState().timeMs });
    const query = new URLSearchParams(
      fields.flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`]])),
    );
    location.hash = `#/sandbox?${query}`;
  };
  return (
    <button type="button" className="sandbox-link" onClick={open}>
      {t('lesson.to-sandbox')} →
    </button>
  );
}
