import type { TFunction } from 'i18next';
import { useMessages } from '../i18n/index.ts';

export const NAMESPACE = 'challenges';

const FILES = { en: () => import('./en.yaml'), zh: () => import('./zh.yaml') };

export function useChallengeMessages(): TFunction {
  return useMessages(NAMESPACE, FILES);
}
