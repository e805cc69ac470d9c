import { expect, test } from 'vitest';
import { messageOf } from '../src/transport/errors.ts';

test.each(['signal is aborted without reason', 'The operation was aborted. '])(
  'an abort that an engine words as "%s" is told as in Node',
  (words) => {
    expect(messageOf(new DOMException(words, 'AbortError'))).toBe('This operation was aborted');
    expect(messageOf(new Error(words))).toBe(words);
  },
);
