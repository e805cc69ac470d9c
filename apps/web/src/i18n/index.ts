import i18next from 'i18next';
import { initReactI18next } from 'react-i18next';

export const LANGUAGES = { en: 'EN', zh: '中文' } as const;

const STORAGE_KEY = 'slotscope.language';
const interfaceFiles = import.meta.glob<object>('./{en,zh}/*.yaml', { eager: true, import: 'default' });
const lessonFiles = import.meta.glob<object>('../../../../scenarios/{lessons,gallery}/*/{en,zh}.yaml', {
  eager: true,
  import: 'default',
});

void i18next.use(initReactI18next).init({
  lng: localStorage.getItem(STORAGE_KEY) ?? navigator.language,
  fallbackLng: 'en',
  supportedLngs: Object.keys(LANGUAGES),
  resources: {},
  initAsync: false,
  showSupportNotice: false,
  // React escapes what it renders.
  interpolation: { escapeValue: false },
  saveMissing: true,
  missingKeyHandler: (_, namespace, key) => console.error(`missing message ${namespace}:${key}`),
});

for (const [path, messages] of Object.entries(interfaceFiles)) {
  i18next.addResourceBundle(`${path.split('/')[1]}`, 'translation', messages, true);
}
// A lesson's messages are in the namespace named after its folder.
for (const [path, messages] of Object.entries(lessonFiles)) {
  const [folder = '', file = ''] = path.split('/').slice(-2);
  i18next.addResourceBundle(file.replace('.yaml', ''), folder, messages);
}

function applyLanguage(language: string): void {
  void i18next.changeLanguage(language);
  document.documentElement.lang = i18next.language === 'zh' ? 'zh-Hans' : i18next.language;
}

export function chooseLanguage(language: string): void {
  localStorage.setItem(STORAGE_KEY, language);
  applyLanguage(language);
}

applyLanguage(i18next.language);
