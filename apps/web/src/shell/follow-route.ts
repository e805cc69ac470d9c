import { closeLesson, openLesson } from '../lessons/open-lesson.ts';
import { usePlayer } from '../player/store.ts';
import { pageOf, usePage } from './page.ts';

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
  if (page !== 'sandbox' && page !== 'embed') return;
  const { openAddress } = await import('../share/open-address.ts');
  await openAddress(location.hash);
}
