import { decodeWork, encodeWork, FormatError, type Work } from '@slotscope/sim-core/share';
import { readStored, type StorageArea, writeStored } from '../shell/storage.ts';

const KEY = 'slotscope.work';
const DAMAGED_KEY = 'slotscope.work.damaged';
const MOST_UNDOS = 20;
const MOST_OF_OTHER_TABS = 10;

/** Names a message under `share.storage`. */
export type StorageTrouble = 'newer' | 'damaged' | 'refused';

/**
 * Work is written twice. sessionStorage gives each tab its own back after a reload, and localStorage gives a new tab
 * the latest of any. What another tab left there goes into the undo history of the record that replaces it.
 */
export class WorkStorage {
  /** For coming back from a lesson, even where storage is denied. */
  private latest: Work | undefined;
  /** The shared record as this tab last read or wrote it. */
  private known: string | null = null;
  private isSharedOffLimits = false;
  private otherTabs: string[] = [];

  constructor(private readonly report: (trouble: StorageTrouble) => void) {}

  load(): Work | undefined {
    const own = this.latest ?? this.decode(readStored('sessionStorage', KEY));
    const shared = this.readShared();
    this.latest = own ?? shared;
    return this.latest;
  }

  save(whole: Work): void {
    this.latest = whole;
    this.readShared();
    const work = { ...whole, earlier: whole.earlier.slice(-MOST_UNDOS), undone: whole.undone.slice(-MOST_UNDOS) };
    const texts = [work.text, work.draft?.text, ...whole.earlier, ...whole.undone];
    this.otherTabs = this.otherTabs.filter((text) => !texts.includes(text)).slice(-MOST_OF_OTHER_TABS);
    const own = write('sessionStorage', work);
    const shared = this.isSharedOffLimits
      ? own
      : write('localStorage', { ...work, earlier: [...work.earlier, ...this.otherTabs] });
    if (own === undefined || shared === undefined) this.report('refused');
    if (shared !== undefined && !this.isSharedOffLimits) this.known = shared;
  }

  /** The shared record, if it is not the one that this tab knows. */
  private readShared(): Work | undefined {
    const record = readStored('localStorage', KEY);
    if (record === this.known) return undefined;
    this.known = record;
    this.isSharedOffLimits = false;
    const work = this.decode(record);
    if (work) this.otherTabs = [...new Set([...this.otherTabs, ...work.earlier, work.text])];
    return work;
  }

  private decode(record: string | null): Work | undefined {
    if (record === null) return undefined;
    try {
      return decodeWork(record);
    } catch (error) {
      const isNewer = error instanceof FormatError && error.cause === 'newer';
      this.isSharedOffLimits = isNewer || !writeStored('localStorage', DAMAGED_KEY, record);
      this.report(isNewer ? 'newer' : 'damaged');
      return undefined;
    }
  }
}

/** Where room is short, the history goes first and then the branches. Returns the record that fitted. */
function write(area: StorageArea, work: Work): string | undefined {
  const withoutHistory = { ...work, earlier: [], undone: [] };
  for (const attempt of [work, withoutHistory, { ...withoutHistory, branches: [] }]) {
    const record = encodeWork(attempt);
    if (writeStored(area, KEY, record)) return record;
  }
  return undefined;
}
