import { create } from 'zustand';
import { closeLesson, openLesson } from '../lessons/open-lesson.ts';
import { usePlayer } from '../player/store.ts';

export type Page = 'lesson' | 'sandbox' | 'embed';

const PAGES: Record<string, Page> = { sandbox: 'sandbox', s: 'sandbox', embed: 'embed' };

const pageOf = (hash: string): Page => PAGES[/^#(?:\/|%2F)?(\w*)/i.exec(hash)?.[1] ?? ''] ?? 'lesson';

export const usePage = create<Page>(() => pageOf(location.hash));

/** Opens what the address names, now and whenever it changes. */
export function followRoute(): void {
  addEventListener('hashchange', openPage);
  void openPage();
}

async function openPage(): Promise<void> {
  const page = pageOf(location.hash);
  usePlayer.setState({ playing: false });
  usePage.setState(page, true);
  if (page === 'lesson') return openLesson();
  closeLesson();
  const { openAddress } = await import('../share/open-address.ts');
  await openAddress(location.hash);
}
