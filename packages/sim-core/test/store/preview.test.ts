import { describe, expect, test } from 'vitest';
import { fromText } from '../../src/resp/bytes.ts';
import { TestStore } from './test-store.ts';

function previewAfter(...command: string[]) {
  const store = new TestStore();
  store.call(command);
  return store.keyspace.get('k')?.preview();
}

describe('a preview', () => {
  test('cuts long text between characters', () => {
    const preview = previewAfter('SET', 'k', fromText(`a${'锁'.repeat(100)}`));
    expect(preview).toEqual({ type: 'string', length: 301, text: `a${'锁'.repeat(40)}` });
  });

  test("shows a hash's first eight fields, with bytes that are not text escaped", () => {
    const items = Array.from({ length: 20 }, (_, i) => [`f${i}`, '\xff']).flat();
    const shown = Array.from({ length: 8 }, (_, i) => [`f${i}`, '\\xff']);
    expect(previewAfter('HSET', 'k', ...items)).toEqual({ type: 'hash', length: 20, fields: shown });
  });
});
