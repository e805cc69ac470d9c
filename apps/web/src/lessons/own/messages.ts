import type { MessageFiles } from '../../i18n/index.ts';

const files = import.meta.glob<object>('./{en,zh}.yaml', { import: 'default' });

export const NAMESPACE = 'own-lesson';
export const MESSAGES = { en: files['./en.yaml'], zh: files['./zh.yaml'] } as MessageFiles;
