import { type output, safeParse, type ZodMiniType } from 'zod/mini';

type Cause = 'truncated' | 'damaged' | 'oversized' | 'newer' | 'foreign' | 'not-text';

/** The version that some data has, and the latest that this release reads. */
export interface Versions {
  written: number;
  readable: number;
}

/** Why stored data cannot be read or written. The page and the CLI each word it. */
export class FormatError extends Error {
  override readonly name = 'FormatError';

  constructor(
    override readonly cause: Cause,
    /** Only with `newer`. */
    readonly versions?: Versions,
  ) {
    super(cause);
  }
}

/** Whatever else goes wrong in `read` means that the data is damaged. */
export function orDamaged<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof FormatError ? error : new FormatError('damaged');
  }
}

export function checkVersion(written: unknown, readable: number): void {
  if (typeof written === 'number' && written > readable) throw new FormatError('newer', { written, readable });
  if (written !== readable) throw new FormatError('damaged');
}

export function checkShape<Shape extends ZodMiniType>(shape: Shape, data: unknown): output<Shape> {
  const checked = safeParse(shape, data);
  if (!checked.success) throw new FormatError('damaged');
  return checked.data;
}
