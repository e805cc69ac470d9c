import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from './Icon.tsx';
import { readStored, writeStored } from './storage.ts';

const STORAGE_KEY = 'slotscope.theme';
const systemDark = matchMedia('(prefers-color-scheme: dark)');
const { dataset } = document.documentElement;

dataset.theme = readStored('localStorage', STORAGE_KEY) ?? 'system';

const isDark = (): boolean => dataset.theme === 'dark' || (dataset.theme !== 'light' && systemDark.matches);

/** For a projector, which wants the other theme than its laptop. Choosing the system's own goes back to following it. */
export function ThemeButton(): ReactElement {
  const { t } = useTranslation();
  const [dark, setDark] = useState(isDark);
  useEffect(() => {
    const follow = (): void => setDark(isDark());
    systemDark.addEventListener('change', follow);
    return () => systemDark.removeEventListener('change', follow);
  }, []);
  const toggle = (): void => {
    const wantsDark = !isDark();
    dataset.theme = wantsDark === systemDark.matches ? 'system' : wantsDark ? 'dark' : 'light';
    writeStored('localStorage', STORAGE_KEY, dataset.theme);
    setDark(wantsDark);
  };
  const name = t('header.dark');
  return (
    <button
      type="button"
      className="button quiet square theme-button"
      aria-label={name}
      title={name}
      aria-pressed={dark}
      onClick={toggle}
    >
      <Icon shape="contrast" />
    </button>
  );
}
