import type { Scenario, ScenarioEdit } from '@slotscope/sim-core';
import { t } from 'i18next';
import { useState } from 'react';
import { edit } from '../sandbox/changes.ts';
import { useSandbox } from '../sandbox/store.ts';
import { formatDuration } from '../wording/format.ts';

export type EditAndFit = (edits: readonly ScenarioEdit[], fromMs?: number) => Promise<boolean>;

interface Change {
  before: Scenario;
  after: Scenario;
  edits: readonly ScenarioEdit[];
}

/** An edit that drops what it leaves with no host, and the news of what went, for as long as that is the latest change. */
export function useEditAndFit(): [notice: string, editAndFit: EditAndFit] {
  const [change, setChange] = useState<Change>();
  const scenario = useSandbox((sandbox) => sandbox.scenario);
  async function editAndFit(edits: readonly ScenarioEdit[], fromMs?: number): Promise<boolean> {
    const before = useSandbox.getState().scenario;
    const isDone = await edit([...edits, { fit: true }], fromMs);
    const after = useSandbox.getState().scenario;
    if (isDone && before && after) setChange({ before, after, edits });
    return isDone;
  }
  return [change?.after === scenario ? describeLosses(change) : '', editAndFit];
}

function describeLosses({ before, after, edits }: Change): string {
  const losses = {
    steps: before.steps.length - after.steps.length - edits.filter((each) => 'removeStep' in each).length,
    expectations: before.expect.length - after.expect.length,
    nodes: Object.keys(before.nodes).length - Object.keys(after.nodes).length,
  };
  const dropped = Object.entries(losses).flatMap(([what, count]) => (count > 0 ? t(`fit.${what}`, { count }) : []));
  const duration = edits.find((each) => 'set' in each && each.set[0] === 'duration');
  const wantedMs = duration && 'value' in duration ? Number.parseFloat(`${duration.value}`) * 1000 : before.durationMs;
  return [
    dropped.length > 0 ? t('fit.dropped', { what: dropped.join(t('step.comma')) }) : '',
    after.durationMs < Math.round(wantedMs) ? t('fit.shortened', { time: formatDuration(after.durationMs) }) : '',
  ]
    .join(' ')
    .trim();
}
