import './reference.css';
import type { TFunction } from 'i18next';
import { useMessages } from '../../i18n/index.ts';

export const REFERENCE = 'course-reference';

const FILES = { en: () => import('./en.yaml'), zh: () => import('./zh.yaml') };

export const useReferenceMessages = (): TFunction => useMessages(REFERENCE, FILES);

export const listAt = <Item = string>(t: TFunction, path: string): Item[] => t(path, { returnObjects: true }) as Item[];
