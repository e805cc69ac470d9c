import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { root, useCli } from '../../apps/cli/test/built.ts';
import { BLOCKS, commandsOf, patternOf, read, wordsOf } from './pages.ts';

const { slotscope } = useCli();

/** Each pattern is of a block's page, language and text. A test that takes only some blocks names their first words. */
const RUN_ELSEWHERE = {
  'packages/sim-core/test/scenario/docs.test.ts': /^docs\/(scenarios|steps|events|search)\.md yaml /,
  'scenarios/test/own-lesson.test.ts': /^docs\/lessons\.md yaml scenario: +# what happens/,
  'apps/cli/test/run.test.ts': /^docs\/cli\.md text stock\.yaml:/,
  'e2e/install/library.spec.ts': /^docs\/testing\.md js /,
  'e2e/real/client-examples.test.ts': /^packages\/redisson-ts\/\S+ ts /,
  'e2e/real/client-access.test.ts': /^packages\/redisson-ts\/docs\/connections\.md text ACL SETUSER/,
  'e2e/real/serve-examples.test.ts': /^docs\/cli\.md text Serving/,
};
const DIAGRAM = /^docs\/architecture\.md text scenario \+ seed/;

/** `e2e/install` and `e2e/real/client-package.test.ts` install, and `e2e/real/serve-examples.test.ts` serves. */
const COMMAND_RUN_ELSEWHERE = /^\S+ npm (install|pack) |^(README\S+|docs\/cli\.md) (slotscope serve|redis-cli) /;

const blocksIn = (language) => BLOCKS.filter((block) => block.language === language);
const sessions = blocksIn('console').map(({ text }) => text.split(/\n(.*)/s, 2));
const isShown = (command) => sessions.some(([line]) => line === `$ ${command}`);
const commands = blocksIn('sh').flatMap(({ page, text }) =>
  commandsOf(text).filter((command) => !COMMAND_RUN_ELSEWHERE.test(`${page} ${command}`)),
);
const commandsOfProgram = (program) => [...new Set(commands)].filter((command) => command.startsWith(`${program} `));

test('every block is run by some test, or is the diagram', () => {
  const others = BLOCKS.filter(({ language }) => !['sh', 'console'].includes(language)).map(
    ({ page, language, text }) => `${page} ${language} ${text}`,
  );
  const patterns = [...Object.values(RUN_ELSEWHERE), DIAGRAM];
  expect(others.filter((block) => !patterns.some((pattern) => pattern.test(block)))).toEqual([]);
  expect(patterns.filter((pattern) => !others.some((block) => pattern.test(block)))).toEqual([]);
  expect(Object.keys(RUN_ELSEWHERE).filter((file) => !existsSync(join(root, file)))).toEqual([]);
  expect(commands.filter((command) => !/^(slotscope|npm|npx vitest) /.test(command))).toEqual([]);
});

test.each(sessions)('%s prints what is shown', (line, shown) => {
  const [prompt, program, ...args] = wordsOf(line);
  expect([prompt, program]).toEqual(['$', 'slotscope']);
  expect(slotscope(args).stdout).toMatch(patternOf(shown));
});

test('a command that is given without its output is one of those', () => {
  expect(commandsOfProgram('slotscope').filter((command) => !isShown(command))).toEqual([]);
});

// To run these two kinds would start the tests again, or take minutes.
test.each(commandsOfProgram('npm'))('%s names a script', (command) => {
  const [, script] = /^npm (?:run )?(\S+)/.exec(command);
  expect(Object.keys(JSON.parse(read('package.json')).scripts)).toContain(script);
});

test.each(commandsOfProgram('npx vitest'))('%s names tests', (command) => {
  const [, paths] = /^npx vitest run --project (?:unit|real) (.+?)(?: -|$)/.exec(command);
  for (const path of paths.split(' '))
    expect(readdirSync(join(root, dirname(path))).filter((name) => name.startsWith(basename(path)))).not.toEqual([]);
});

test('both READMEs give the same commands', () => {
  const [english, chinese] = ['README.md', 'README.zh.md'].map((readme) =>
    BLOCKS.filter(({ page }) => page === readme).map(({ text }) => commandsOf(text)),
  );
  expect(chinese).toEqual(english);
});
