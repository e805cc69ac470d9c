import type { Frame, LoopPicture, LoopStep } from '@slotscope/sim-core/internals';
import type { TFunction } from 'i18next';
import { formatCount } from '../../wording/format.ts';
import { clientName, micros, size } from './format.ts';
import { isReactor, waitCall } from './moves.ts';

/** Which sentence tells a step. */
function sentenceOf(step: LoopStep, { mode }: LoopPicture): string {
  const { kind, phase } = step;
  const isEpoll = mode === 'epoll';
  switch (kind) {
    case 'scan': {
      const isEmpty = step.clients.length === 0 && !step.isListenerReady;
      return `scan.${isEpoll ? 'list' : 'all'}${isEmpty ? 'Empty' : ''}`;
    }
    case 'sleep':
      return `sleep.${phase}`;
    case 'watch':
      return isEpoll ? 'watch.kernel' : 'watch.own';
    case 'execute':
      return `execute.${step.request?.kind}`;
    case 'write':
      if (step.bytesLeft) return 'write.part';
      return isReactor(mode) ? `write.${phase}` : 'write.plain';
    default:
      return kind;
  }
}

export function caption({ step, picture }: Frame<LoopPicture, LoopStep>, t: TFunction): string {
  const { mode, outcome, requestCount, threads, assumptions } = picture;
  if (!step) {
    const ending = outcome === 'served' && requestCount === 0 ? 'quiet' : outcome;
    return t(`endings.${ending}`, { count: requestCount, limit: assumptions.fdSetSize });
  }
  const names = step.clients.map(clientName);
  return t(`steps.${sentenceOf(step, picture)}`, {
    call: waitCall(mode),
    who: (step.isListenerReady ? [t('steps.listener'), ...names] : names).join(t('steps.comma')),
    clients: names.length,
    time: micros(step.endNs - step.startNs),
    scanned: formatCount(step.scanned),
    bytes: size(step.bytes ?? 0),
    left: size(step.bytesLeft ?? 0),
    id: step.request?.id,
    needed: 2 * threads,
    threads,
  });
}
