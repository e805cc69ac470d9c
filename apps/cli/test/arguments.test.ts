import { expect, test } from 'vitest';
import { readArguments } from '../src/arguments.ts';
import { COMMANDS, helpFor } from '../src/help.ts';

test.each(Object.keys(COMMANDS))('%s has help of its own, whose example it accepts', (command) => {
  for (const args of [
    [command, '--help'],
    [command, 'a.yaml', '-h'],
    ['help', command],
  ])
    expect(readArguments(args)).toEqual({ command: 'help', topic: command });
  expect(readArguments([command, '--version'])).toEqual({ command: 'version' });
  const [, ...example] = helpFor(command).split('\n').at(-1).trim().split(' ');
  expect(readArguments(example).command).toBe(command);
});

test.each([
  [['rnu', 'a.yaml'], 'Did you mean "run"?'],
  [['ui', '--at', '1s'], '--at needs a scenario to open'],
  [['link'], 'Say which scenario to link'],
  [['link', 'a.yaml', '--at', '5'], '--at takes a time with its unit'],
  [['link', 'a.yaml', '--base', 'localhost:80'], 'starts with http'],
  [['link', 'a.yaml', '--json'], '--json goes with "run"'],
  [['run', 'a.yaml', '--at', '1s'], '--at goes with "ui" or "link"'],
  [['run'], 'Say which scenario to run'],
  [['run', 'a.yaml', 'a.yaml'], 'takes one file'],
  [['run', 'a.yaml', '--seed'], '--seed needs a value.'],
  [['run', 'a.yaml', '--seed', '-1'], '--seed takes a whole number'],
  [['run', 'a.yaml', '--seeds', '5..1'], 'a rising range'],
  [['run', 'a.yaml', '--seeds', '1..99999999'], 'Too many seeds'],
  [['run', 'a.yaml', '--seed', '1', '--seeds', '1..2'], 'not both'],
  [['search', 'a.yaml', '--jobs', '0'], '--jobs takes a whole number from 1 to 256'],
  [['search', 'a.yaml', '--at', '1s'], '--at goes with "ui" or "link", not with "search".'],
])('%j is refused with a reason', (args, reason) => {
  const lines = [[expect.anything(), expect.stringContaining(reason)]];
  expect(() => readArguments(args)).toThrow(expect.objectContaining({ lines }));
});
