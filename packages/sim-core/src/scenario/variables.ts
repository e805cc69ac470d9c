import type { StoredValue } from '../events/index.ts';
import { type Bytes, fromText } from '../resp/bytes.ts';
import { isArray, isError, isStatus, type Reply } from '../resp/reply.ts';

const REFERENCE = /\$(?:\$|([A-Za-z]\w*))/g;
const COMPARISON = /^\s*(\$[A-Za-z]\w*)\s*(==|!=|<=|>=|<|>)\s*(?:"([^"]*)"|'([^']*)'|([^\s"'=<>]+))\s*$/;
const NUMBER = /^[+-]?\d+(\.\d+)?$/;

export const VARIABLE_NAME = /^[A-Za-z]\w*$/;

/** An `if`. A `right` of null is nil. */
export interface Condition {
  text: string;
  left: Bytes;
  operator: string;
  right: Bytes | null;
}

export function parseCondition(text: string): Condition | undefined {
  const [, left, operator, doubleQuoted, singleQuoted, bare] = COMPARISON.exec(text) ?? [];
  if (!left || !operator) return undefined;
  const right = bare === 'nil' || bare === 'null' ? null : fromText(bare ?? doubleQuoted ?? singleQuoted ?? '');
  return { text, left, operator, right };
}

export function namesIn(text: Bytes): string[] {
  return [...text.matchAll(REFERENCE)].flatMap(([, name]) => name ?? []);
}

/** Whether the text is one `$name` and no more. */
export function isReference(text: Bytes): boolean {
  return text.startsWith('$') && VARIABLE_NAME.test(text.slice(1));
}

export function asNumber(value: StoredValue): number | undefined {
  return typeof value === 'number' || NUMBER.test(value ?? '') ? Number(value) : undefined;
}

function flatten(reply: Reply): StoredValue {
  if (typeof reply === 'bigint') return String(reply);
  if (typeof reply !== 'object') return reply;
  if (isError(reply)) return reply.error;
  if (isStatus(reply)) return reply.status;
  return isArray(reply) ? reply.map(flatten).join(' ') : null;
}

/** What one task has named. A name whose entry was skipped is nil. */
export class Variables {
  private readonly values = new Map<string, StoredValue>();

  set(name: string | undefined, reply: Reply): void {
    if (name !== undefined) this.values.set(name, flatten(reply));
  }

  /** Nil is filled in as nothing. */
  fill(text: Bytes): Bytes {
    return text.replace(REFERENCE, (_, name?: string) => (name ? String(this.values.get(name) ?? '') : '$'));
  }

  /** As `fill`, but a `$name` by itself stays a number or nil. */
  valueOf(written: StoredValue): StoredValue {
    if (typeof written !== 'string') return written;
    return isReference(written) ? (this.values.get(written.slice(1)) ?? null) : this.fill(written);
  }

  /** Only numbers have an order, so `<` and its like are false of anything else. */
  meets({ left, operator, right }: Condition): boolean {
    const [one, other] = [this.valueOf(left), this.valueOf(right)];
    const difference = (asNumber(one) ?? Number.NaN) - (asNumber(other) ?? Number.NaN);
    if (operator === '==' || operator === '!=') return (one === other || difference === 0) === (operator === '==');
    return difference === 0 ? operator.endsWith('=') : operator.startsWith('<') ? difference < 0 : difference > 0;
  }
}
