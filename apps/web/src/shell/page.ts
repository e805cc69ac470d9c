import { create } from 'zustand';

export type Page = 'lesson' | 'sandbox' | 'embed' | 'challenge' | 'course' | 'search' | 'internals';

const PAGES: Record<string, Page> = {
  sandbox: 'sandbox',
  s: 'sandbox',
  embed: 'embed',
  challenge: 'challenge',
  course: 'course',
  search: 'search',
  internals: 'internals',
};

export const pageOf = (hash: string): Page => PAGES[/^#(?:\/|%2F)?(\w*)/i.exec(hash)?.[1] ?? ''] ?? 'lesson';

export const usePage = create<Page>(() => pageOf(location.hash));
