import type { Challenge } from '@slotscope/sim-core/challenge';

/** A challenge's `en.yaml` or `zh.yaml`. All but the title is Markdown. */
export interface Words {
  title: string;
  story: string;
  /** By the id of each expectation in `goals` and `keep`. Plain text. */
  goals: Record<string, string>;
  hints: string[];
  solution: string;
  explanation: string;
}

export interface ChallengeEntry extends Challenge {
  /** Its folder in `scenarios/challenges`. */
  folder: string;
  words: { en: Words; zh: Words };
}

const files = import.meta.glob<Challenge>('../../../../scenarios/challenges/*/challenge.yaml', {
  eager: true,
  import: 'default',
});
const wordFiles = import.meta.glob<Words>('../../../../scenarios/challenges/*/{en,zh}.yaml', {
  eager: true,
  import: 'default',
});

/** Each is at `#/challenge/` and its number. */
export const CHALLENGES: readonly ChallengeEntry[] = Object.entries(files)
  .map(([file, challenge]) => {
    const wordsIn = (language: string): Words => wordFiles[file.replace(/challenge(?=\.yaml)/, language)] as Words;
    return { ...challenge, folder: `${file.split('/').at(-2)}`, words: { en: wordsIn('en'), zh: wordsIn('zh') } };
  })
  .sort((a, b) => a.number - b.number);

export function wordsOf({ words }: ChallengeEntry, language: string): Words {
  return words[language === 'zh' ? 'zh' : 'en'];
}
