import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import { useMessages, useWords } from '../i18n/index.ts';
import type { Route } from '../lessons/route.ts';

const COURSE = { en: () => import('./words/en.yaml'), zh: () => import('./words/zh.yaml') };
const OUTLINE = { en: () => import('virtual:course-outline/en'), zh: () => import('virtual:course-outline/zh') };

/** The namespace of `FOLDER.question` and `FOLDER.twists.ID`, for every lesson. */
export const OUTLINE_WORDS = 'course-outline';

export const useCourseMessages = (): TFunction => useMessages('course', COURSE);

/** Names a run by its lesson's title, and its twist if it is one. */
export function useRunTitle(): (route: Route) => string {
  const { t } = useTranslation();
  useMessages(OUTLINE_WORDS, OUTLINE);
  const words = useWords(OUTLINE_WORDS);
  return ({ lesson: { folder }, twist }) =>
    [t(`lesson-titles.${folder}`), twist && words(`${folder}.twists.${twist}`)].filter(Boolean).join(' · ');
}
