import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { CLOSE_UPS, FIGURE_FOLDER, FOLDERS, read } from './shelves.ts';

const messagesOf = (name, language) => parse(readFileSync(new URL(`${name}/${language}.yaml`, FIGURE_FOLDER), 'utf8'));

const shown = FOLDERS.map((folder) => {
  const lesson = parse(read(folder, 'lesson'));
  const steps = [lesson, ...(lesson.twists ?? [])].flatMap((run) => run.steps);
  const label = folder.startsWith('lessons/') ? lesson.number : folder.split('/')[1];
  return {
    link: `[${label}](../scenarios/${folder}/lesson.yaml)`,
    names: steps.map(({ figure }) => figure?.name ?? figure),
  };
});
const usersOf = (name) => shown.filter(({ names }) => names.includes(name)).map(({ link }) => link);

test.each(CLOSE_UPS)('%s has a title, says what it draws, and is shown by a lesson', (name) => {
  expect(messagesOf(name, 'en')).toMatchObject({ title: expect.any(String), about: expect.any(String) });
  expect(usersOf(name)).not.toEqual([]);
});

test('docs/figures.md lists every figure', async () => {
  const rows = [
    ['crc16', 'The CRC16 of the latest key, bit by bit. It opens over the stage.'],
    ...CLOSE_UPS.map((name) => [name, messagesOf(name, 'en').about.trim().replace(/\s+/g, ' ').replaceAll('|', '\\|')]),
  ].map(([name, about]) => `| \`${name}\` | ${about} | ${usersOf(name).join(', ')} |`);
  await expect(`# Figures

A [lesson](lessons.md)'s step names one with \`figure:\`. Each draws only what the run has done so far, in any scenario.

| Name | Draws | Lessons |
|---|---|---|
${rows.join('\n')}

A new one is a folder in \`apps/web/src/figures\`, with \`Figure.tsx\`, \`en.yaml\` and \`zh.yaml\`. Its \`about\` is its row here,
once \`npx vitest run --project unit scenarios/test/figures -u\` has rewritten this page.
`).toMatchFileSnapshot('../../docs/figures.md');
});
