import { type Bytes, display } from '../../resp/bytes.ts';
import { startOf } from '../../store/preview.ts';
import type { Link } from '../../store/structures/dict.ts';

const LONGEST_NAME = 40;

export function chainFrom(head: Link<unknown> | undefined): Bytes[] {
  const keys: Bytes[] = [];
  for (let link = head; link; link = link.next) keys.push(link.key);
  return keys;
}

export function nameOf(key: Bytes): string {
  const letters = [...(display(startOf(key)) || '""')];
  return letters.slice(0, LONGEST_NAME).join('') + (letters.length > LONGEST_NAME ? '…' : '');
}
