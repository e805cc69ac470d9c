import { decodeWork, encodeWork, FormatError, type Versions, type Work } from '@slotscope/sim-core/share';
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
  /** Each holds a record that must not be lost: one of a newer version, or a damaged one that has no copy. */
  private readonly offLimits = new Set<StorageArea>();
  private otherTabs: string[] = [];

  constructor(private readonly report: (trouble: StorageTrouble, versions?: Versions) => void) {}

  load(): Work | undefined {
    const own = this.latest ?? this.decode('sessionStorage', readStored('sessionStorage', KEY));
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
    const isOwnSaved = this.offLimits.has('sessionStorage') || write('sessionStorage', work) !== undefined;
    const isSharedSaved = this.offLimits.has('localStorage') || this.writeShared(work);
    if (!isOwnSaved || !isSharedSaved) this.report('refused');
  }

  private writeShared(work: Work): boolean {
    const record = write('localStorage', { ...work, earlier: [...work.earlier, ...this.otherTabs] });
    this.known = record ?? this.known;
    return record !== undefined;
  }

  /** The shared record, if it is not the one that this tab knows. */
  private readShared(): Work | undefined {
    const record = readStored('localStorage', KEY);
    if (record === this.known) return undefined;
    this.known = record;
    this.offLimits.delete('localStorage');
    const work = this.decode('localStorage', record);
    if (work) this.otherTabs = [...new Set([...this.otherTabs, ...work.earlier, work.text])];
    return work;
  }

  private decode(area: StorageArea, record: string | null): Work | undefined {
    if (record === null) return undefined;
    try {
      return decodeWork(record);
    } catch (error) {
      const newer = error instanceof FormatError ? error.versions : undefined;
      if (newer || !writeStored('localStorage', DAMAGED_KEY, record)) this.offLimits.add(area);
      this.report(newer ? 'newer' : 'damaged', newer);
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
