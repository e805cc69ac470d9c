import { t } from 'i18next';
import type { Recording } from '../simulation/recording.ts';
import { hostName } from '../wording/format.ts';
import { operationOf, type ScriptRun } from './script-runs.ts';

const SHA_DIGITS = 7;

/** The client's scripts go by what they are for, and any other by the start of its SHA. */
export function scriptName(recording: Recording, run: ScriptRun): string {
  const operation = operationOf(recording, run);
  return operation
    ? t(`${operation.startsWith('lock.') ? 'lua.operation' : 'caption'}.${operation}`)
    : t('lua.script', { sha: run.sha.slice(0, SHA_DIGITS) });
}

export function scriptRoute({ app, node }: ScriptRun): string {
  return `${app === undefined ? 'redis-cli' : hostName(app)} → ${node}`;
}
