import type { ValuePreview } from '@slotscope/sim-core/view';
import { t } from 'i18next';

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
      return `[${value.length > value.items.length ? '…, ' : ''}${value.items.join(', ')}]`;
    case 'set':
      return inBraces(value.members, value.length);
    case 'zset': {
      const members = value.members.map(([member, score]) => `${member} (${score})`);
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
