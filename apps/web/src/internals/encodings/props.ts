import type { Encodings } from '@slotscope/sim-core/internals';
import type { DrawingProps } from '../figure.ts';

export type Picture = Encodings.EncodingsPicture;
export type Step = Encodings.EncodingsStep;
export type Zoom = Encodings.EncodingsZoom;
export type Props = DrawingProps<Picture, Step, Zoom>;

export const cellsOf = (bytes: string): number[] => Array.from(bytes, (byte) => byte.charCodeAt(0));
