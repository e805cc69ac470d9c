import { accessSync, constants, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { locate } from '../bundled.ts';
import { systemReason } from '../load.ts';
import { Refusal } from '../refusal.ts';

/** Throws a `Refusal` if a find could not be written there, so that no search is made in vain. It changes nothing. */
export function checkOut(out: string, input: string): void {
  const existing = refusingOnError(out, () => statSync(out, { throwIfNoEntry: false }));
  if (existing?.isDirectory() || /[/\\]$/.test(out)) throw Refusal.of(`Cannot write ${out}: it is a directory.`);
  const { dev, ino } = statSync(locate(input));
  if (existing?.dev === dev && existing.ino === ino)
    throw Refusal.of(`--out would replace ${input}, the file that is searched. Give it another name.`);
  refusingOnError(out, () => accessSync(existing ? out : `${dirname(out)}/.`, constants.W_OK));
}

/** Throws a `Refusal`. */
export function writeOut(out: string, text: string): void {
  refusingOnError(out, () => writeFileSync(out, text));
}

/** Saves the best find so far, which then outlasts even a kill. A pipe or a terminal gets only the last. */
export function writeDraft(out: string, text: string): void {
  try {
    if (statSync(out, { throwIfNoEntry: false })?.isFile() ?? true) writeFileSync(out, text);
  } catch {
    // The search goes on, and `writeOut` reports the cause at its end.
  }
}

function refusingOnError<Result>(out: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw Refusal.of(`Cannot write ${out}: ${systemReason(error as NodeJS.ErrnoException)}.`);
  }
}
