import type { WheelPicture, WheelStep, WheelZoom } from '@slotscope/sim-core/internals';
import type { DrawingProps } from '../figure.ts';

export type WheelProps = DrawingProps<WheelPicture, WheelStep, WheelZoom>;

/** Whether the step took its task out of the wheel. */
export const isRemoval = (step: WheelStep | null): boolean => step?.type === 'fired' || step?.type === 'cancelled';
