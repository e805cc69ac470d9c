import type { DictionaryPicture, DictionaryStep, DictionaryZoom } from '@slotscope/sim-core/internals';
import type { DrawingProps } from '../figure.ts';

export type Props = DrawingProps<DictionaryPicture, DictionaryStep, DictionaryZoom>;
