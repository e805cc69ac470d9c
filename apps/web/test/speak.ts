import { readdirSync, readFileSync } from 'node:fs';
import i18next from 'i18next';
import { parse } from 'yaml';

/** Puts the interface in a language. Test files share i18next, so one that calls this ends with `speak('en')`. */
export async function speak(language: string): Promise<void> {
  const folder = new URL(`../src/i18n/${language}/`, import.meta.url);
  await i18next.init({ lng: language, resources: {}, showSupportNotice: false, interpolation: { escapeValue: false } });
  for (const file of readdirSync(folder)) {
    i18next.addResourceBundle(language, 'translation', parse(readFileSync(new URL(file, folder), 'utf8')), true);
  }
}
