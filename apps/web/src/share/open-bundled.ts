import type { ScenarioEdit } from '@slotscope/sim-core';
import { t } from 'i18next';
import { useSelection } from '../player/selection.ts';
import { open } from '../sandbox/changes.ts';
import { reportTrouble } from '../sandbox/store.ts';

const SCENARIOS = import.meta.glob<string>('../../../../scenarios/{lessons,gallery}/*/scenario.yaml', {
  eager: true,
  query: '?raw',
  import: 'default',
});

const NUMBER_FORMS = { seed: /^\d{1,15}$/, at: /^\d+(\.\d+)?$/ };

/** Opens `from=lessons/04-lock-moves-house&twist=finish&seed=7&at=21008`. Resolves to whether it did. */
export async function openBundled(query: URLSearchParams): Promise<boolean> {
  const { from, twist, seed, at } = Object.fromEntries(query);
  const text = SCENARIOS[`../../../../scenarios/${from}/scenario.yaml`];
  const [name] = Object.entries(NUMBER_FORMS).find(([name, form]) => !form.test(query.get(name) ?? '0')) ?? [];
  if (text === undefined || name) {
    reportTrouble(name ? t('share.bad-number', { name, value: query.get(name) }) : t('share.no-scenario', { from }));
    return false;
  }
  const edits: ScenarioEdit[] = [
    ...(twist ? [{ variant: twist }] : []),
    ...(seed ? [{ set: ['seed'], value: Number(seed) }] : []),
  ];
  const isOpen = await open(text, { edits, atMs: Number(at ?? 0), selection: null });
  if (isOpen) useSelection.setState({ view: 'stage' });
  return isOpen;
}
