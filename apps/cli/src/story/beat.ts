import type { Tone } from '../terminal.ts';

/** One thing that happened, as the story tells it. `more` are further lines, such as those of a long reply. */
export interface Beat {
  who: string;
  text: string;
  tone?: Tone;
  more?: string[];
  /** Others may soon say the same, and then share its line. */
  shared?: true;
  /** Left out if the same node's next beat comes at the same moment, and so is the real news. */
  incidental?: true;
}
