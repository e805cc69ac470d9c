import type { TFunction } from 'i18next';
import { type MessageFiles, useMessages } from '../../i18n/index.ts';

const FILES = import.meta.glob<object>('./{en,zh}.yaml', { import: 'default' });

export function useFromRunMessages(): TFunction {
  return useMessages('from-run', { en: FILES['./en.yaml'], zh: FILES['./zh.yaml'] } as MessageFiles);
}
