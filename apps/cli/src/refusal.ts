import type { ScenarioError } from '@slotscope/sim-core';
import { type Line, printable } from './terminal.ts';

const COLUMNS_SHOWN = 120;
const DOUBLE_WIDTH = /[\p{Script=Han}\u3000-\u30ff\uac00-\ud7af\uff01-\uff60]/gu;

/** Bad input, worded for the terminal. It ends the command with exit code 2. */
export class Refusal extends Error {
  constructor(readonly lines: Line[]) {
    super('bad input');
  }

  static of(message: string): Refusal {
    return new Refusal([[['red', 'slotscope: '], message]]);
  }

  /** Each problem as compilers show one: its place and message, then its line with a caret. */
  static inFile(path: string, text: string, { problems }: ScenarioError): Refusal {
    const sourceLines = text.split(/\r\n?|\n/);
    return new Refusal(
      problems.flatMap(({ line, column, message }): Line[] => {
        const source = (sourceLines[line - 1] ?? '').replaceAll('\t', '→');
        const start = column > COLUMNS_SHOWN ? column - COLUMNS_SHOWN / 2 : 0;
        const indent = printable(source.slice(start, column - 1)).replace(DOUBLE_WIDTH, '  ').length;
        return [
          [['bold', `${path}:${line}:${column}: `], message],
          [['dim', `  ${line} | `], source.slice(start, start + COLUMNS_SHOWN + COLUMNS_SHOWN / 2)],
          [['dim', `  ${' '.repeat(String(line).length)} | `], ' '.repeat(indent), ['red', '^']],
        ];
      }),
    );
  }
}
