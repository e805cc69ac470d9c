import type { LoopPhase } from '@slotscope/sim-core/internals';
import type { ReactNode } from 'react';
import { isReactor, type LoopProps, waitCall } from './moves.ts';

const REACTOR: LoopPhase[] = ['wait', 'accept', 'read', 'write', 'before-sleep'];
const PLAIN: LoopPhase[] = ['accept', 'read', 'execute', 'write'];

/** The parts of one turn of the loop, with the one that the main thread is in. */
export function Turn({ picture: { mode }, step, t }: LoopProps): ReactNode {
  const [style, phases] = isReactor(mode) ? ['reactor', REACTOR] : ['plain', PLAIN];
  return (
    <div className="loop-turn">
      <h3 className="eyebrow">{step ? t('turn.number', { turn: step.turn }) : t('turn.title')}</h3>
      <ol>
        {phases.map((phase) => (
          <li key={phase} data-phase={phase} aria-current={phase === step?.phase ? 'step' : undefined}>
            <b>{t(`turn.${style}.${phase}.name`, { call: waitCall(mode) })}</b>
            <span>{t(`turn.${style}.${phase}.does`)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
