import { InvalidArgumentError } from '../../transport/errors.ts';
import type { Hold } from './hold.ts';
import { Lock } from './lock.ts';
import { Lockable, type LockServices } from './lockable.ts';

/** How long a slow member may hold up a group that can go on without it. */
export const GRACE_MS = 250;

/** A lock made of other locks, which it takes under one owner. It has no key and no events of its own. */
export abstract class LockGroup extends Lockable {
  protected readonly members: readonly Lock[];

  constructor(services: LockServices, members: readonly Lock[]) {
    if (members.length === 0 || !members.every((member) => member instanceof Lock)) {
      throw new InvalidArgumentError('A MultiLock or RedLock needs one or more single locks, each as an argument');
    }
    const repeated = Lock.findRepeated(members);
    if (repeated) throw new InvalidArgumentError(`Lock "${repeated.name}" of one client is given twice`);
    super(services, members.map(({ name }) => name).join(', '));
    this.members = members;
  }
}

/** Calls `onLoss` when the hold is lost, or now if it already is. */
export function whenLost({ signal }: Hold, onLoss: (loss: unknown) => void): void {
  if (signal.aborted) onLoss(signal.reason);
  else signal.addEventListener('abort', () => onLoss(signal.reason));
}
