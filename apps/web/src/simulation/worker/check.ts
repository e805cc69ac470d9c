import { editScenario, parseScenario, ScenarioError } from '@slotscope/sim-core';
import type { Checked, Jobs } from '../protocol.ts';

export function check({ text: written, edits }: Jobs['check']['input']): Checked {
  try {
    const text = editScenario(written, edits);
    return { text, scenario: parseScenario(text).base };
  } catch (error) {
    if (error instanceof ScenarioError) return { problems: error.problems };
    throw error;
  }
}
