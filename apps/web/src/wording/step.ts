import type { Entry, Step } from '@slotscope/sim-core';
import { formatCommand } from '@slotscope/sim-core/view';
import { t } from 'i18next';
import { formatDuration, formatRuns, hostName } from './format.ts';

/** A short phrase, such as "Crash B". It leaves out when the step fires. */
export function describeStep(step: Step): string {
  const what = describeAction(step);
  return 'forMs' in step && step.forMs !== undefined ? t('step.for', { what, time: formatDuration(step.forMs) }) : what;
}

function describeEntries(entries: readonly Entry[]): string {
  return entries.map(describeEntry).join(t('step.then'));
}

function describeEntry(entry: Entry): string {
  const what = describeEntryAction(entry);
  return entry.condition ? t('step.entry.if', { condition: entry.condition.text, what }) : what;
}

function describeEntryAction(entry: Entry): string {
  switch (entry.action) {
    case 'command':
      return formatCommand(entry.argv);
    case 'do':
      return `(${describeEntries(entry.entries)})`;
    case 'work':
      return t('step.entry.work', { time: formatDuration(entry.durationMs) });
    case 'lock':
      return t('step.entry.lock', { lock: entry.locks.join(' + ') });
    default:
      return t(`step.entry.${entry.action}`, { store: 'store' in entry && entry.store });
  }
}

function describeAction(step: Step): string {
  switch (step.action) {
    case 'command':
      return 'node' in step
        ? t('step.node-command', { node: step.node, command: step.command })
        : t('step.app-command', { app: hostName(step.app), command: step.command });
    case 'do':
      return t('step.do', { app: hostName(step.app), entries: describeEntries(step.entries) });
    case 'lock':
      if (step.entries)
        return t('step.lock-do', {
          app: hostName(step.app),
          lock: step.locks.join(' + '),
          entries: describeEntries(step.entries),
        });
      return t('step.lock', {
        app: hostName(step.app),
        lock: step.locks.join(' + '),
        time: formatDuration(step.holdMs),
        context: step.kind,
      });
    case 'latch':
      return t(`step.latch.${step.does}`, { app: hostName(step.app), latch: step.latch, to: step.count });
    case 'limiter':
      return t('step.limiter', {
        app: hostName(step.app),
        limiter: step.limiter,
        rate: step.rate,
        time: formatDuration(step.perMs),
      });
    case 'traffic':
      return t('step.traffic', { app: hostName(step.app), count: step.keys });
    case 'migrate': {
      const [first, last] = step.slots;
      const slots = formatRuns([{ first, last, node: step.to }]);
      return t('step.migrate', { slots, node: step.to, count: last - first + 1 });
    }
    case 'restart':
      return t(`step.restart.${step.disk}`, { host: hostName(step.host) });
    case 'partition':
      return t('step.partition', {
        groups: step.groups.map((group) => group.map(hostName).join(t('step.comma'))).join(' | '),
      });
    case 'cut':
    case 'heal':
      return step.links === 'all' ? t('step.heal-all') : t(`step.${step.action}`, { link: describeLink(step.links) });
    case 'slow':
      return t('step.slow', { link: describeLink(step.links), time: formatDuration(step.latencyMs) });
    case 'skew': {
      const values = { host: hostName(step.host), time: formatDuration(Math.abs(step.byMs)) };
      return t(step.byMs < 0 ? 'step.skew-back' : 'step.skew-ahead', values);
    }
    case 'join':
      return t(step.replicaOf ? 'step.join-replica' : 'step.join', { host: step.host, master: step.replicaOf });
    default:
      return t(`step.${step.action}`, { host: hostName(step.host) });
  }
}

function describeLink([ends = [], back]: readonly (readonly string[])[]): string {
  return ends.map(hostName).join(back ? ' ↔ ' : ' → ');
}
