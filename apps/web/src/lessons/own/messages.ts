export const NAMESPACE = 'own-lesson';

export const MESSAGES = { en: () => import('./en.yaml'), zh: () => import('./zh.yaml') };
