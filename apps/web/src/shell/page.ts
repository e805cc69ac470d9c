import { create } from 'zustand';

export type Page = 'lesson' | 'sandbox' | 'embed' | 'challenge' | 'course' | 'search' | 'internals';

const PAGES = new Map<string, Page>(
  Object.entries({
    sandbox: 'sandbox',
    s: 'sandbox',
    embed: 'embed',
    challenge: 'challenge',
    course: 'course',
    search: 'search',
    internals: 'internals',
  } as const),
);

export const pageOf = (hash: string): Page => PAGES.get(/^#(?:\/|%2F)?(\w*)/i.exec(hash)?.[1] ?? '') ?? 'lesson';

export const usePage = create<Page>(() => pageOf(location.hash));
