import type { TFunction } from 'i18next';
import { useMessages } from '../i18n/index.ts';

export const FIGURE_NAMES = ['dictionary', 'skip-list', 'encodings', 'sds', 'timing-wheel', 'event-loop'] as const;

export type FigureName = (typeof FIGURE_NAMES)[number];

const FILES = { en: () => import('./en.yaml'), zh: () => import('./zh.yaml') };

/** The words around a figure. Each figure has its own besides. */
export const useInternalsMessages = (): TFunction => useMessages('internals', FILES);
