import { expect, test } from 'vitest';
import { configure } from '../../../packages/redisson-ts/src/transport/options.ts';
import { sentinelTuning, serverConfig } from '../../../packages/sim-core/src/node/settings.ts';
import { readNumber } from '../src/controls/read-number.ts';
import { CLIENT_SETTINGS, SERVER_SETTINGS } from '../src/controls/settings.ts';

const defaultsOf = (settings) => Object.fromEntries(settings.map(({ name, usual }) => [name, usual]));

test('the defaults on the Setup panel are those of the nodes and the client', () => {
  expect({ ...serverConfig({}), ...sentinelTuning({}) }).toMatchObject(defaultsOf(SERVER_SETTINGS));
  expect(configure({ url: 'redis://127.0.0.1:7000' }).settings).toMatchObject(defaultsOf(CLIENT_SETTINGS));
});

test.each([
  [' 1500 ', 1500],
  ['１５００', 1500],
  ['1,500', 1500],
  ['1.5s', 1500],
  ['1500 MS', 1500],
  ['1,5', undefined],
  ['1.5', undefined],
  ['0', undefined],
  ['-5', undefined],
  ['0x10', undefined],
  ['2h', undefined],
  ['', undefined],
])('%j in a field of whole milliseconds reads as %s', (typed, value) => {
  expect(readNumber(typed, { unit: 'ms', min: 1, max: 60_000 })).toBe(value);
});
