/** Round numbers of a plausible order. None is measured or fitted, and the page lists them all. */
export const COSTS_NS = {
  systemCall: 1_000,
  /** The network stack's part in an accept, or in a read or write that moves bytes. */
  socketWork: 2_000,
  copyPerKilobyte: 100,
  scanPerDescriptor: 100,
  wakeUp: 5_000,
  command: 1_000,
  slowCommand: 500_000,
  handOut: 2_000,
  sendPerKilobyte: 1_000,
  arrivalGap: 50_000,
} as const;

export const SIZES_BYTES = { request: 50, reply: 100, bigReply: 200_000, sendBuffer: 64_000 } as const;

export const LIMITS = { clients: 16, requests: 300, idle: 10_000, threads: 4 } as const;

/** select's bitmaps have room for the descriptors below this. */
export const FD_SETSIZE = 1024;

/** After the three standard streams. The idle connections follow it, and then the clients. */
export const LISTENER_FD = 3;

export const timeFor = (bytes: number, perKilobyteNs: number): number => Math.ceil((bytes * perKilobyteNs) / 1000);
