export interface ChallengeEntry {
  /** Its address is `#/challenge/` and this. */
  number: number;
  /** Its folder in `scenarios/challenges`. */
  folder: string;
  par: number;
  titles: { en: string; zh: string };
}

const files = import.meta.glob<{ number: number; par: number }>('../../../../scenarios/challenges/*/challenge.yaml', {
  eager: true,
  import: 'default',
});
const words = import.meta.glob<{ title: string }>('../../../../scenarios/challenges/*/{en,zh}.yaml', {
  eager: true,
  import: 'default',
});

export const CHALLENGES: readonly ChallengeEntry[] = Object.entries(files)
  .map(([file, { number, par }]) => {
    const titleIn = (language: string): string => `${words[file.replace(/challenge(?=\.yaml)/, language)]?.title}`;
    return { number, folder: `${file.split('/').at(-2)}`, par, titles: { en: titleIn('en'), zh: titleIn('zh') } };
  })
  .sort((a, b) => a.number - b.number);
