import type { RunResult } from '@slotscope/sim-core';
import { t } from 'i18next';
import { hostName } from './format.ts';
import { listNames } from './names.ts';

export type Violation = RunResult['violations'][number];

/** What went wrong, in a sentence. */
export function describeViolation(violation: Violation): string {
  switch (violation.check) {
    case 'mutual-exclusion': {
      const { apps, lock } = violation;
      return t(`violation.mutual-exclusion${apps.length > 1 ? '' : '-alone'}`, { apps: listNames(apps), lock });
    }
    case 'lost-write':
      return t('violation.lost-write', { node: violation.node, key: violation.key, count: violation.writes });
    case 'two-masters':
      return t('violation.two-masters', { deposed: violation.nodes[0], successor: violation.nodes[1] });
    case 'fencing-order': {
      const { lock, token, earlierToken } = violation;
      const [earlier, app] = violation.apps.map(hostName);
      return t('violation.fencing-order', { app, earlier, lock, token, earlierToken });
    }
    case 'convergence':
      return t('violation.convergence', { nodes: listNames(violation.nodes) });
    case 'progress':
      if (violation.cycle)
        return t('violation.progress_deadlock', {
          apps: listNames([...new Set(violation.apps)]),
          cycle: listNames(violation.cycle),
        });
      return t('violation.progress', { apps: listNames(violation.apps), lock: violation.lock });
  }
}
