/** What a scenario may ask for. docs/limits.md lists the same figures. */
export const LIMITS = {
  /** Also with every alias written out. */
  fileBytes: 1_000_000,
  aliases: 1000,
  nesting: 32,
  nodes: 200,
  apps: 200,
  steps: 5000,
  variants: 32,
  workers: 1000,
  multiLockMembers: 16,
  /** In one `do` list. */
  entries: 100,
  /** Lists of `do` inside one another. */
  doDepth: 6,
  retries: 100,
  /** Over all stores. */
  storedValues: 100,
  /** A semaphore's permits, a latch's count or a limiter's rate. */
  amount: 1_000_000,
  /** Of one step. */
  repeatsPerSecond: 1000,
  /** Every step's repeats times its workers and its entries, added up. */
  repeats: 200_000,
  durationMs: 24 * 60 * 60 * 1000,
  /** A cluster's nodes, squared, times its minutes: every node keeps pinging every other. */
  gossipLoad: 100_000,
  /** That a search adds to one run. */
  searchFaults: 20,
  events: 10_000_000,
} as const;

/** What a search may add. The page offers them too, so they are here and not beside the schema. */
export const FAULT_KINDS = ['crash', 'restart', 'freeze', 'partition', 'cut', 'slow', 'skew', 'migrate'] as const;
