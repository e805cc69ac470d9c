type OnGiveUp = (reason: 'busy' | 'error') => void;

/** Passes on the result or the error, and tells `onGiveUp` unless the task got what it wanted. */
export async function orGiveUp<Result>(attempt: Promise<Result>, onGiveUp: OnGiveUp): Promise<Result> {
  try {
    const result = await attempt;
    if (!result) onGiveUp('busy');
    return result;
  } catch (error) {
    onGiveUp('error');
    throw error;
  }
}

/** Tries once with no wait, which is how a task learns that it has to wait. */
export function tryThenWait<Result>(
  attempt: (waitMs: number) => Promise<Result>,
  waitMs: number,
  { onWait, onGiveUp }: { onWait(): void; onGiveUp: OnGiveUp },
): Promise<Result> {
  const outcome = attempt(0).then((first) => {
    if (first || waitMs === 0) return first;
    onWait();
    return attempt(waitMs);
  });
  return orGiveUp(outcome, onGiveUp);
}
