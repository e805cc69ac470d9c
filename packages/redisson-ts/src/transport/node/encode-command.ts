import type { Command } from '../ports.ts';

/** Undefined unless all of the command is ASCII text, where a length is also a count of bytes. */
export function encodeAscii(command: Command): string | undefined {
  let text = `*${command.length}\r\n`;
  for (const argument of command) {
    if (typeof argument === 'object') return undefined;
    const word = `${argument}`;
    text += `$${word.length}\r\n${word}\r\n`;
  }
  return Buffer.byteLength(text) === text.length ? text : undefined;
}

export function encodeBytes(command: Command): Buffer {
  const parts = command.flatMap((argument) => {
    const bytes = typeof argument === 'object' ? argument : Buffer.from(`${argument}`);
    return [Buffer.from(`$${bytes.length}\r\n`), bytes, Buffer.from('\r\n')];
  });
  return Buffer.concat([Buffer.from(`*${command.length}\r\n`), ...parts]);
}
