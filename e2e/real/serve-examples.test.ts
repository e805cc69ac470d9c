import { expect } from 'vitest';
import { BLOCKS, commandsOf, patternOf, wordsOf } from '../manual/pages.ts';
import { ask } from './support/programs.ts';
import { test } from './support/served.ts';

const EXAMPLE_PORT = 7000;

test.for(['README.md', 'docs/cli.md'])('%s serves nodes, which take its faults', async (page, { serveWith }) => {
  const blocks = BLOCKS.filter((block) => block.page === page);
  const commands = blocks.flatMap(({ language, text }) => (language === 'sh' ? commandsOf(text) : []));
  const argumentsAfter = (start) =>
    commands.flatMap((command) => (command.startsWith(start) ? [wordsOf(command.slice(start.length))] : []));

  const [options, ...more] = argumentsAfter('slotscope serve ');
  expect(more).toEqual([]);
  const { port, output } = await serveWith(...options);
  const shown = BLOCKS.find(({ text }) => text.startsWith('Serving')).text;
  expect(output.replace(/(?<=:)\d{5}/g, (real) => real - port + EXAMPLE_PORT)).toMatch(patternOf(shown));

  const requests = argumentsAfter('redis-cli ');
  expect(requests).not.toEqual([]);
  for (const [flag, written, ...words] of requests) {
    expect([flag, written]).toEqual(['-p', `${EXAMPLE_PORT}`]);
    expect(await ask(port, ...words)).toBe('OK');
  }
});
