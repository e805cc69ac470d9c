import './reference.css';
import type { TFunction } from 'i18next';
import { useMessages } from '../../i18n/index.ts';

export const REFERENCE = 'course-reference';

const FILES = {
  en: async () => (await import('./en.yaml')).default,
  zh: async () => (await import('./zh.yaml')).default,
};

export const useReferenceMessages = (): TFunction => useMessages(REFERENCE, FILES);

export const listAt = <Item = string>(t: TFunction, path: string): Item[] => t(path, { returnObjects: true }) as Item[];
