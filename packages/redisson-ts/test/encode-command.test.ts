import { expect, test } from 'vitest';
import { encodeAscii, encodeBytes } from '../src/transport/node/encode-command.ts';

test('ASCII text and numbers are framed alike by both encoders', () => {
  const frame = '*3\r\n$7\r\nPEXPIRE\r\n$0\r\n\r\n$5\r\n30000\r\n';
  expect(encodeAscii(['PEXPIRE', '', 30_000])).toBe(frame);
  expect(encodeBytes(['PEXPIRE', '', 30_000]).toString()).toBe(frame);
});

test.each([
  ['é', 'c3a9'],
  ['锁', 'e99481'],
  [Uint8Array.of(0, 255), '00ff'],
])('%s is framed by its bytes', (argument, hex) => {
  const bytes = Buffer.from(hex, 'hex');
  expect(encodeAscii([argument])).toBeUndefined();
  expect(encodeBytes([argument]).toString('latin1')).toBe(`*1\r\n$${bytes.length}\r\n${bytes.toString('latin1')}\r\n`);
});
