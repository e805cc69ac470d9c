export interface LessonEntry {
  /** A gallery entry is a lesson outside the course. A teacher's `own` is on no shelf: its address holds it. */
  shelf: 'lessons' | 'gallery' | 'own';
  /** Its folder on that shelf of `scenarios`, which is also the namespace of its messages. */
  folder: string;
  /** Its address: `lesson/4`, or `gallery/full-resync`. */
  path: string;
  number: number;
  part: string;
  twists: readonly { id: string; typedKey?: string; refutes?: boolean }[];
}

const files = import.meta.glob<Pick<LessonEntry, 'number' | 'part' | 'twists'>>(
  '../../../../scenarios/{lessons,gallery}/*/lesson.yaml',
  {
    eager: true,
    query: '?entry',
    import: 'default',
  },
);

const SHELVES = ['lessons', 'gallery'] as const;

export const LESSONS: readonly LessonEntry[] = SHELVES.flatMap((shelf) =>
  Object.entries(files)
    .filter(([file]) => file.split('/').at(-3) === shelf)
    .map(([file, { number, part, twists }]) => {
      const folder = `${file.split('/').at(-2)}`;
      return {
        shelf,
        folder,
        path: shelf === 'lessons' ? `lesson/${number}` : `gallery/${folder}`,
        number,
        part,
        twists,
      };
    })
    .sort((a, b) => a.number - b.number),
);
