import { allowedActions, type Foul, findFoul, isLasting } from '@slotscope/sim-core/challenge';
import i18next from 'i18next';
import { useChoices, writtenSeconds } from '../controls/choices.ts';
import type { Referee } from '../sandbox/referee.ts';
import { formatDuration, hostName } from '../wording/format.ts';
import { describeStep } from '../wording/step.ts';
import type { ChallengeEntry } from './catalogue.ts';
import { NAMESPACE } from './messages.ts';
import type { Game } from './store.ts';

const t = i18next.getFixedT(null, NAMESPACE);

export function refereeOf({ challenge, start }: Game): Referee {
  const { faults = [], spare = [] } = challenge.allow;
  const actions = allowedActions(challenge);
  return {
    objectionTo(scenario) {
      const foul = findFoul(challenge, start, scenario);
      return foul && (() => describeFoul(foul, challenge));
    },
    offers: (action, hosts) => actions.includes(action) && !hosts.some((host) => spare.includes(host)),
    // A fault made on the stage lasts as long as one made with the buttons.
    complete: (step) =>
      Object.keys(step).every(isLasting)
        ? { ...step, for: writtenSeconds(useChoices.getState().forMs / 1000 || undefined) }
        : step,
    hint() {
      const drags = faults.filter((kind) => kind === 'link' || kind === 'partition');
      return [faults.length > 0 ? 'menu' : 'none', ...drags].map((way) => t(`stage.${way}`)).join(' ');
    },
  };
}

function describeFoul(foul: Foul, { budget, allow }: ChallengeEntry): string {
  return t(`foul.${foul.rule}`, {
    budget,
    move: 'step' in foul && describeStep(foul.step),
    host: 'host' in foul && hostName(foul.host),
    time: formatDuration(allow.longestFaultMs ?? 0),
  });
}
