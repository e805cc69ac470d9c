import type { TFunction } from 'i18next';
import { type MessageFiles, useMessages } from '../i18n/index.ts';

export const NAMESPACE = 'challenges';

const FILES = import.meta.glob<object>('./{en,zh}.yaml', { import: 'default' });

export function useChallengeMessages(): TFunction {
  return useMessages(NAMESPACE, { en: FILES['./en.yaml'], zh: FILES['./zh.yaml'] } as MessageFiles);
}
