import { create } from 'zustand';

export type Page = 'lesson' | 'sandbox' | 'embed';

const PAGES: Record<string, Page> = { sandbox: 'sandbox', s: 'sandbox', embed: 'embed' };

export const pageOf = (hash: string): Page => PAGES[/^#(?:\/|%2F)?(\w*)/i.exec(hash)?.[1] ?? ''] ?? 'lesson';

export const usePage = create<Page>(() => pageOf(location.hash));
