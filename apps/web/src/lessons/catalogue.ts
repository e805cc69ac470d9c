import type { Lesson } from '@slotscope/sim-core/lesson';

export interface LessonEntry {
  /** Its folder in `scenarios/lessons`, which is also the namespace of its messages. */
  folder: string;
  number: number;
  part: string;
  twists: readonly { id: string; typedKey?: string }[];
}

const files = import.meta.glob<Lesson>('../../../../scenarios/lessons/*/lesson.yaml', {
  eager: true,
  import: 'default',
});

export const LESSONS: readonly LessonEntry[] = Object.entries(files)
  .map(([path, { number, part, twists }]) => ({ folder: `${path.split('/').at(-2)}`, number, part, twists }))
  .sort((a, b) => a.number - b.number);
