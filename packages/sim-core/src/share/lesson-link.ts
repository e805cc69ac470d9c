import * as z from 'zod/mini';
import { packFragment, unpackFragment } from './link.ts';

const lessonShape = z.object({ files: z.array(z.object({ name: z.string(), text: z.string() })) });

type Files = z.output<typeof lessonShape>['files'];

/** The fragment of a link that holds a lesson's files. Throws a `FormatError` if it would be too long. */
export function encodeLessonLink(files: Readonly<Files>): string {
  return packFragment('l', { files });
}

/** `path` is the link as it was made, with no `#/` and nothing after it. Throws a `FormatError`. */
export function decodeLessonLink(fragment: string): { files: Files; path: string; checksum: string } {
  const { data, place, checksum } = unpackFragment(fragment, lessonShape);
  return { files: data.files, path: `l/${place}`, checksum };
}
