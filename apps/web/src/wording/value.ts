import type { ValuePreview } from '@slotscope/sim-core/view';
import { t } from 'i18next';

/** A few escapes among letters can still be read. A packed id, such as a rate limiter's grant, cannot. */
const PACKED = /(\\x[\da-f]{2}.*?){4}/s;

const formatMember = (member: string): string => (PACKED.test(member) ? t('keyspace.binary') : member);

/** A stored value on one line. */
export function formatValue(value: ValuePreview): string {
  switch (value.type) {
    case 'string':
      // Escapes make a text longer than its bytes, never shorter.
      return `"${value.text}${new Blob([value.text]).size < value.length ? '…' : ''}"`;
    case 'hash': {
      const fields = value.fields.map(([field, content]) => `${field} = ${content}`);
      return inBraces(fields, value.length);
    }
    case 'list':
      return `[${value.length > value.items.length ? '…, ' : ''}${value.items.map(formatMember).join(', ')}]`;
    case 'set':
      return inBraces(value.members.map(formatMember), value.length);
    case 'zset': {
      const members = value.members.map(([member, score]) => `${formatMember(member)} (${score})`);
      return inBraces(members, value.length);
    }
  }
}

function inBraces(shown: readonly string[], length: number): string {
  return `{${(length > shown.length ? [...shown, '…'] : shown).join(', ')}}`;
}

/** `3 fields`, `12 bytes`. */
export function formatValueSize({ type, length }: ValuePreview): string {
  return t(`keyspace.size.${type}`, { count: length });
}
