import type { LoopMode, LoopPicture, LoopStep, LoopZoom, Move } from '@slotscope/sim-core/internals';
import type { DrawingProps } from '../figure.ts';

export type LoopProps = DrawingProps<LoopPicture, LoopStep, LoopZoom>;

export const press = (name: string, value?: number | string): Move => ({ press: name, value });

/** Shown as one run, rather than one for each move. */
export const together = (...moves: Move[]): Move[] => [press('hold'), ...moves, press('release')];

export const roomForRequests = ({ assumptions, requestCount }: LoopPicture): number =>
  assumptions.limits.requests - requestCount;

export const isReactor = (mode: LoopMode): boolean => mode !== 'blocking' && mode !== 'non-blocking';

export const waitCall = (mode: LoopMode): string => (mode === 'epoll' ? 'epoll_wait' : mode);
