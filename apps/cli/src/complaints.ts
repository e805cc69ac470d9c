import { inspect } from 'node:util';
import { plainLines, print } from './terminal.ts';

/** Something went wrong, and serving goes on. */
export function complain(message: string): void {
  print(process.stderr, [[['yellow', 'slotscope: '], message]]);
}

export function reportBug(error: unknown): void {
  complain('This is a bug in Slotscope. It goes on serving, but what it was doing may be left half done.');
  print(process.stderr, plainLines(inspect(error)));
}
