/** How a value stands against the limits of its compact encoding. */
import type { Bytes } from '../../resp/bytes.ts';
import { isInt64 } from '../../store/arguments.ts';
import type { StoreSettings } from '../../store/settings.ts';
import type { Value } from '../../store/value.ts';
import type { Gauge, Handles } from './picture.ts';

/** A longer name is offered to no button, to keep the picture small. */
const LONGEST_HANDLE_BYTES = 512;

/** A member's bulk is its longest string or, in a set, 1 unless it is an integer. */
type Member = { name: Bytes; bulk: number };

export function membersOf(value: Value | undefined): Member[] {
  switch (value?.type) {
    case 'hash':
      return value.entries().map(([name, text]) => ({ name, bulk: Math.max(name.length, text.length) }));
    case 'zset':
      return Array.from(value, ([name]) => ({ name, bulk: name.length }));
    case 'set':
      return Array.from(value, (name) => ({ name, bulk: isInt64(name) ? 0 : 1 }));
    case 'list':
      return Array.from(value.items.slice(value.size >> 1, 1), (name) => ({ name, bulk: 0 }));
    default:
      return [];
  }
}

export function gaugesOf(value: Value | undefined, members: Member[], settings: StoreSettings): Gauge[] {
  const gauge = (measure: Gauge['measure'], setting: keyof StoreSettings, reading: number): Gauge => ({
    measure,
    setting,
    value: reading,
    limit: Number(settings[setting]),
  });
  if (value?.type === 'set') {
    const others = members.reduce((sum, { bulk }) => sum + bulk, 0);
    return [
      gauge('entries', 'set-max-intset-entries', value.size),
      { measure: 'non-integers', value: others, limit: 0 },
    ];
  }
  if (value?.type !== 'hash' && value?.type !== 'zset') return [];
  const longest = members.reduce((most, { bulk }) => Math.max(most, bulk), 0);
  return [
    gauge('entries', `${value.type}-max-listpack-entries`, value.size),
    gauge('longest', `${value.type}-max-listpack-value`, longest),
  ];
}

export function handlesOf(value: Value | undefined, members: Member[]): Handles {
  let freeNumber = value?.type === 'list' ? value.size + 1 : 1;
  let bulkiest: Member | undefined;
  for (const member of members) {
    if (member.name.length > LONGEST_HANDLE_BYTES) continue;
    freeNumber = Math.max(freeNumber, Number(/(?<!\d)\d{1,4}$/.exec(member.name)?.[0] ?? 0) + 1);
    if (member.bulk >= (bulkiest?.bulk ?? 0)) bulkiest = member;
  }
  // Just past the middle, where a binary search does not end at its first look.
  const middle = members[Math.floor(members.length * 0.6)]?.name;
  const isOffered = middle !== undefined && middle.length <= LONGEST_HANDLE_BYTES;
  return { freeNumber, middle: isOffered ? middle : undefined, bulkiest: bulkiest?.name };
}
