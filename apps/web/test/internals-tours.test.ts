import { readFileSync } from 'node:fs';
import { setImmediate as drain } from 'node:timers/promises';
import { runLab } from '@slotscope/sim-core/internals';
import { loadLuaEngine } from '@slotscope/sim-core/lua';
import { createInstance } from 'i18next';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { examplesOn } from '../src/internals/guest.ts';

const lua = await loadLuaEngine();
const figures = Object.entries(import.meta.glob('../src/internals/*/index.ts', { import: 'default', eager: true })).map(
  ([path, figure]) => [path.split('/').at(-2), figure],
);

/** The figure's `t`, which throws on a message that is missing. */
function wordsOf(name, lng) {
  const translation = parse(readFileSync(new URL(`../src/internals/${name}/${lng}.yaml`, import.meta.url), 'utf8'));
  const i18n = createInstance();
  const missingKeyHandler = (_, __, key) => expect.unreachable(`${lng} has no ${key}`);
  const options = { initAsync: false, showSupportNotice: false, fallbackLng: false, saveMissing: true };
  void i18n.init({ ...options, lng, resources: { [lng]: { translation } }, missingKeyHandler });
  return i18n.t;
}

describe.each(figures)('%s', (name, figure) => {
  const languages = [wordsOf(name, 'en'), wordsOf(name, 'zh')];

  /** Watches the last entry, and words each of its frames. */
  async function watch(entries) {
    const replay = await runLab({ lab: name, entries, shown: entries.length - 1 }, { lua, drain });
    for (const t of languages) {
      for (const frame of replay.frames) expect(figure.caption(frame, t)).not.toMatch(/\{\{|undefined|NaN/);
    }
    return replay;
  }

  test("each prediction's run bears out one of its options", async () => {
    expect(figure.tour.filter(({ prediction }) => prediction)).not.toEqual([]);
    for (const [stop, { id, prediction }] of figure.tour.entries()) {
      const { frames } = await watch(figure.tour.slice(0, stop + 1).map(({ moves }) => moves));
      const asked = prediction
        ? ['question', 'answer', ...prediction.options.map((option) => `options.${option}`)]
        : [];
      for (const t of languages) for (const part of ['text', ...asked]) t(`tour.${id}.${part}`);
      if (prediction) expect(prediction.options).toContain(prediction.answer(frames));
    }
  });

  test('its opening, buttons and suggestions all run with no error', async () => {
    const { latest } = await watch([figure.opening]);
    const offered = [...figure.buttons.map(({ moves }) => moves(latest)), ...figure.examples.map((line) => [line])];
    for (const moves of offered) {
      const { exchanges } = await watch([figure.opening, moves]);
      expect(exchanges.flat().filter(({ isError }) => isError)).toEqual([]);
    }
  });

  test('watching an entry changes nothing that follows', async () => {
    const entries = figure.tour.map(({ moves }) => moves);
    const unwatched = await runLab({ lab: name, entries }, { lua, drain });
    for (const shown of entries.keys()) {
      const { latest, exchanges } = await runLab({ lab: name, entries, shown }, { lua, drain });
      expect({ latest, exchanges }).toEqual({ latest: unwatched.latest, exchanges: unwatched.exchanges });
    }
  });

  test.skipIf(figure.examples.length === 0)('it takes commands that have nothing to do with it', async () => {
    const odd = ['NOPE', 'GET', 'SELECT 3', 'FLUSHALL', 'MULTI', 'EXEC', 'BLPOP x 0', 'SUBSCRIBE x', 'SWAPDB 0 1'];
    for (const line of odd) {
      const { exchanges } = await watch([figure.opening, [line, ...figure.examples]]);
      expect(exchanges[1][0].lines).not.toEqual([]);
    }
  });
});

test.each(['string', 'hash', 'list', 'set', 'zset'])(
  'the suggestions for a %s name its key, whatever its bytes',
  async (type) => {
    for (const key of ['cart', '', 'a "b"', '\xff', '\\xff', '\xe4\xbd\xa0', "it's\n\0"]) {
      const { latest, exchanges } = await runLab({ lab: 'encodings', entries: [examplesOn({ key, type })] });
      expect(exchanges.flat().filter(({ isError }) => isError)).toEqual([]);
      expect(latest.recent.map((recent) => recent.key)).toEqual([key]);
    }
  },
);
