import type { TFunction } from 'i18next';
import { useMessages } from '../../i18n/index.ts';

const FILES = { en: () => import('./en.yaml'), zh: () => import('./zh.yaml') };

export function useFromRunMessages(): TFunction {
  return useMessages('from-run', FILES);
}
