import type { OfWorker, SimKernel, StoredValue } from '../../events/index.ts';
import type { StoreSetup } from '../scenario.ts';

type Access = OfWorker & { store: string; token?: number };

interface Cell {
  value: StoredValue;
  readonly fencing: boolean;
  highestToken: number;
}

/** The values outside Redis. They answer at once, and no fault reaches them. */
export class Stores {
  private readonly cells = new Map<string, Cell>();

  constructor(
    private readonly trace: SimKernel['trace'],
    setups: readonly StoreSetup[],
  ) {
    for (const { path, value, fencing } of setups) {
      this.cells.set(path, { value, fencing, highestToken: -Infinity });
      trace.because(null, () => trace.emit({ type: 'store.created', store: path, value, fencing }));
    }
  }

  /** Undefined if it is refused. */
  read(access: Access): StoredValue | undefined {
    const value = this.admit(access)?.value;
    if (value !== undefined) this.trace.enter({ type: 'store.read', ...access, value });
    return value;
  }

  /** False if it is refused. */
  write(access: Access, change: (previous: StoredValue) => StoredValue): boolean {
    const cell = this.admit(access);
    if (!cell) return false;
    const previous = cell.value;
    cell.value = change(previous);
    this.trace.enter({ type: 'store.written', ...access, value: cell.value, previous });
    return true;
  }

  private admit(access: Access): Cell | undefined {
    const { store, token } = access;
    const cell = this.cells.get(store);
    if (!cell) throw new Error(`the scenario has no store ${store}`);
    if (!cell.fencing || token === undefined) return cell;
    if (token < cell.highestToken) {
      this.trace.enter({ type: 'store.refused', ...access, highest: cell.highestToken });
      return undefined;
    }
    cell.highestToken = token;
    return cell;
  }
}
