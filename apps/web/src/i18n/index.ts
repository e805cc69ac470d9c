import i18next from 'i18next';
import { initReactI18next } from 'react-i18next';
import { readStored, writeStored } from '../shell/storage.ts';

export const LANGUAGES = { en: 'EN', zh: '中文' } as const;

type Language = keyof typeof LANGUAGES;

const STORAGE_KEY = 'slotscope.language';
const interfaceFiles = { en: () => import('virtual:messages/en'), zh: () => import('virtual:messages/zh') };
const lessonFiles = import.meta.glob<object>('../../../../scenarios/{lessons,gallery}/*/{en,zh}.yaml', {
  import: 'default',
});

const languageOf = (tag: string): Language => (/^zh\b/i.test(tag) ? 'zh' : 'en');

/** The page follows once the messages have come. */
let chosen = languageOf(readStored('localStorage', STORAGE_KEY) ?? navigator.language);
const openedLessons = new Set<string>();

void i18next.use(initReactI18next).init({
  lng: chosen,
  fallbackLng: false,
  resources: {},
  initAsync: false,
  showSupportNotice: false,
  // React escapes what it renders.
  interpolation: { escapeValue: false },
  saveMissing: true,
  missingKeyHandler: (_, namespace, key) => console.error(`missing message ${namespace}:${key}`),
});

/** Fetches the chosen language's messages, and puts the page in it. */
export async function loadLanguage(): Promise<void> {
  const language = chosen;
  const lessons = [...openedLessons].map((folder) => addLesson(folder, language));
  const [{ default: files }] = await Promise.all([interfaceFiles[language](), ...lessons]);
  for (const messages of files) i18next.addResourceBundle(language, 'translation', messages, true);
  if (language !== chosen) return;
  document.documentElement.lang = language === 'zh' ? 'zh-Hans' : language;
  await i18next.changeLanguage(language);
}

export function chooseLanguage(tag: string): void {
  writeStored('localStorage', STORAGE_KEY, tag);
  chosen = languageOf(tag);
  void loadLanguage();
}

/** A lesson's messages are in the namespace named after its folder. */
export async function loadLessonMessages(folder: string): Promise<void> {
  openedLessons.add(folder);
  await Promise.all([addLesson(folder, chosen), addLesson(folder, languageOf(i18next.language))]);
}

async function addLesson(folder: string, language: Language): Promise<void> {
  const [, load] = Object.entries(lessonFiles).find(([path]) => path.endsWith(`/${folder}/${language}.yaml`)) ?? [];
  i18next.addResourceBundle(language, folder, await load?.());
}
