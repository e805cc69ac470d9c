import { runLesson } from '@slotscope/sim-core/lesson';
import { readFlights, readScenes } from '@slotscope/sim-core/view';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { engine, FOLDERS, read } from '../../../scenarios/test/shelves.ts';
import { autoPacing } from '../src/player/pacing.ts';

const LONGEST_WAIT_MS = 60_000;

test.each(FOLDERS)('at auto speed, %s never plays for a minute without a pause', async (folder) => {
  const files = { lesson: read(folder, 'lesson'), scenario: read(folder, 'scenario') };
  for (const { id: twist } of [{}, ...(parse(files.lesson).twists ?? [])]) {
    const { events, result, steps, startMs } = await runLesson(files, { twist }, engine);
    const { toWallMs } = autoPacing(readScenes(readFlights(events)), result.simulatedMs);
    for (const [index, { id, atMs }] of steps.entries()) {
      const waitMs = toWallMs(atMs) - toWallMs(steps[index - 1]?.atMs ?? startMs);
      expect.soft(waitMs, `step ${id}`).toBeLessThan(LONGEST_WAIT_MS);
    }
  }
});
