import type { TFunction } from 'i18next';
import type { Session } from './session.ts';

export interface PartProps {
  session: Session;
  /** The figure's own messages. */
  words: TFunction;
}
