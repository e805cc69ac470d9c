import { t } from 'i18next';
import { TOOLS, useSelection } from '../player/selection.ts';
import { open } from '../sandbox/changes.ts';
import { reportTrouble } from '../sandbox/store.ts';
import { bundledScenario, editsOf } from './bundled-scenarios.ts';

const NUMBER_FORMS = { seed: /^\d{1,15}$/, at: /^\d+(\.\d+)?$/ };

/** Opens `from=lessons/04-lock-moves-house&twist=finish&seed=7&at=21008&tool=console`. Resolves to whether it did. */
export async function openBundled(query: URLSearchParams): Promise<boolean> {
  const { from = '', twist, seed, at } = Object.fromEntries(query);
  const [name] = Object.entries(NUMBER_FORMS).find(([name, form]) => !form.test(query.get(name) ?? '0')) ?? [];
  if (name) reportTrouble(() => t('share.bad-number', { name, value: query.get(name) }));
  const text = name ? undefined : await scenarioOf(from);
  if (text === undefined) return false;
  const edits = editsOf({ twist, seed: seed ? Number(seed) : undefined });
  const isOpen = await open(text, { edits, atMs: Number(at ?? 0), selection: null });
  const tool = TOOLS.find((known) => known === query.get('tool'));
  if (isOpen) useSelection.setState({ view: 'stage', ...(tool && { tool, panel: 'tools' }) });
  return isOpen;
}

/** `from` is a bundled lesson's folder, or the path of a teacher's. If there is none, the reader is told why. */
async function scenarioOf(from: string): Promise<string | undefined> {
  const teachers = from.startsWith('l/') ? await import('../lessons/own/read.ts') : undefined;
  try {
    if (teachers) return (await teachers.readLinkedLesson(from)).scenario;
    const text = await bundledScenario(from);
    if (text !== undefined) return text;
    reportTrouble(() => t('share.no-scenario', { from }));
  } catch (error) {
    reportTrouble((await teachers?.explain(error)) ?? (() => (error as Error).message));
  }
  return undefined;
}
