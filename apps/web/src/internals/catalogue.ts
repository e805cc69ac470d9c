import type { TFunction } from 'i18next';
import { type MessageFiles, useMessages } from '../i18n/index.ts';

export const FIGURE_NAMES = ['dictionary', 'skip-list', 'encodings', 'sds', 'timing-wheel', 'event-loop'] as const;

export type FigureName = (typeof FIGURE_NAMES)[number];

const FILES = import.meta.glob<object>('./{en,zh}.yaml', { import: 'default' });

/** The words around a figure. Each figure has its own besides. */
export const useInternalsMessages = (): TFunction =>
  useMessages('internals', { en: FILES['./en.yaml'], zh: FILES['./zh.yaml'] } as MessageFiles);
