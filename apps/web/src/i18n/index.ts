import i18next, { type TFunction } from 'i18next';
import { initReactI18next, useTranslation } from 'react-i18next';
import { readStored, writeStored } from '../shell/storage.ts';

export const LANGUAGES = { en: 'EN', zh: '中文' } as const;

type Language = keyof typeof LANGUAGES;

export type MessageFiles = Record<Language, () => Promise<{ default: object }>>;

const STORAGE_KEY = 'slotscope.language';
const interfaceFiles = { en: () => import('virtual:messages/en'), zh: () => import('virtual:messages/zh') };
const lessonFiles = import.meta.glob('../../../../scenarios/{lessons,gallery}/*/{en,zh}.yaml');

const languageOf = (tag: string): Language => (/^zh\b/i.test(tag) ? 'zh' : 'en');

/** The page follows once the messages have come. */
let chosen = languageOf(readStored('localStorage', STORAGE_KEY) ?? navigator.language);
/** The namespaces that have been asked for, which a change of language must fetch too. */
const opened = new Map<string, MessageFiles>();
const fetches = new Map<string, Promise<void>>();
/** React renders again when a thrown promise settles, so to throw a rejected one would never end. */
const failures = new WeakMap<Promise<void>, unknown>();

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
  const others = [...opened].map(([namespace, files]) => fetchMessages(namespace, files, language));
  const [{ default: files }] = await Promise.all([interfaceFiles[language](), ...others]);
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

function fetchMessages(namespace: string, files: MessageFiles, language: Language): Promise<void> {
  const key = `${language}/${namespace}`;
  const fetched =
    fetches.get(key) ??
    files[language]().then((file) => void i18next.addResourceBundle(language, namespace, file.default));
  opened.set(namespace, files);
  fetches.set(key, fetched);
  return fetched;
}

/** Messages that are fetched on demand. It suspends until they have come. */
export function useMessages(namespace: string, files: MessageFiles): TFunction {
  const { t } = useTranslation(namespace);
  const language = languageOf(i18next.language);
  const fetched = fetchMessages(namespace, files, language);
  // Not `use`: React replays the component once the messages are in, and a `use` that is then skipped breaks its hooks.
  if (i18next.hasResourceBundle(language, namespace)) return t;
  throw failures.get(fetched) ?? fetched.catch((error) => failures.set(fetched, error));
}

export async function loadMessages(namespace: string, files: MessageFiles): Promise<void> {
  const languages = [chosen, languageOf(i18next.language)];
  await Promise.all(languages.map((language) => fetchMessages(namespace, files, language)));
}

/** A lesson's words are in the namespace named after its folder. */
export function loadLessonMessages(folder: string): Promise<void> {
  const fileIn = (language: Language): unknown =>
    Object.entries(lessonFiles).find(([path]) => path.endsWith(`/${folder}/${language}.yaml`))?.[1];
  return loadMessages(folder, { en: fileIn('en'), zh: fileIn('zh') } as MessageFiles);
}

/** Looks up a lesson's words as they were written: `t` would act on a `$t(…)` in them. Absent ones are empty. */
export function useWords(folder: string): (path: string) => string {
  useTranslation();
  return (path) => i18next.getResource(i18next.language, folder, path) ?? '';
}
