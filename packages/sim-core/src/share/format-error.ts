import { type output, safeParse, type ZodMiniType } from 'zod/mini';

export type Cause = 'truncated' | 'damaged' | 'oversized' | 'newer' | 'foreign' | 'not-text';

/** Why stored data cannot be read or written. The page and the CLI each word it. */
export class FormatError extends Error {
  override readonly name = 'FormatError';

  constructor(override readonly cause: Cause) {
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
  if (written !== readable) throw new FormatError(Number(written) > readable ? 'newer' : 'damaged');
}

export function checkShape<Shape extends ZodMiniType>(shape: Shape, data: unknown): output<Shape> {
  const checked = safeParse(shape, data);
  if (!checked.success) throw new FormatError('damaged');
  return checked.data;
}
