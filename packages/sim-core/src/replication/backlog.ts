import { type Argv, CRLF_BYTES, commandSize, headerSize } from '../resp/reply.ts';
import type { Server } from '../server/server.ts';
import { allocatedBytes } from '../store/memory.ts';

const SMALLEST_BLOCK_BYTES = 16 * 1024;
/** No block is asked for that is larger than this share of the backlog, or trimming would free too little. */
const LARGEST_BLOCK_SHARE = 1 / 16;
const BLOCK_HEADER_BYTES = 40;
const LIST_NODE_BYTES = 24;

interface Block {
  readonly firstOffset: number;
  readonly sizeBytes: number;
}

/** A block uses all that jemalloc hands out. */
const usableBytes = (wantedBytes: number): number =>
  allocatedBytes(wantedBytes + BLOCK_HEADER_BYTES) - BLOCK_HEADER_BYTES;

/** The recent stream. It grows and is trimmed by whole blocks, so it holds at least its size and often more. */
export class Backlog {
  firstOffset: number;
  private sizeBytes: number;
  private lastOffset: number;
  private allocatedOffset: number;
  private readonly blocks: Block[] = [];
  private readonly commands: { argv: Argv; lastOffset: number }[] = [];

  /** It begins after `offset`. */
  constructor(
    private readonly server: Server,
    offset: number,
  ) {
    this.firstOffset = offset + 1;
    this.lastOffset = offset;
    this.allocatedOffset = offset;
    this.sizeBytes = server.config['repl-backlog-size'];
    this.report();
  }

  get lengthBytes(): number {
    return this.lastOffset + 1 - this.firstOffset;
  }

  /** A replica copies in each of its master's commands whole. */
  append(commands: readonly Argv[], source: 'written' | 'relayed'): void {
    for (const argv of commands) {
      if (source === 'written') this.fillInPieces(argv);
      else this.fill(commandSize(argv));
      this.commands.push({ argv, lastOffset: this.lastOffset });
    }
  }

  commandsFrom(offset: number): Argv[] {
    return this.commands.filter(({ lastOffset }) => lastOffset >= offset).map(({ argv }) => argv);
  }

  /** What Redis charges to a replica that has yet to be sent `offset`: every block from that one on. */
  memoryBytesFrom(offset: number): number {
    return this.blocks
      .filter(({ firstOffset, sizeBytes }) => firstOffset + sizeBytes > offset)
      .reduce((total, { sizeBytes }) => total + sizeBytes + BLOCK_HEADER_BYTES + LIST_NODE_BYTES, 0);
  }

  /** Drops the oldest blocks while more than its size would remain, but never `neededOffset`. */
  trim(neededOffset: number): void {
    const { blocks, commands } = this;
    const sizeBytes = this.server.config['repl-backlog-size'];
    const keptOffset = Math.min(neededOffset, this.lastOffset - sizeBytes);
    while (blocks[1] && blocks[1].firstOffset <= keptOffset) blocks.shift();
    const firstOffset = blocks[0]?.firstOffset ?? this.firstOffset;
    if (firstOffset === this.firstOffset && sizeBytes === this.sizeBytes) return;
    const goneCount = commands.findIndex(({ lastOffset }) => lastOffset >= firstOffset);
    commands.splice(0, goneCount);
    this.firstOffset = firstOffset;
    this.sizeBytes = sizeBytes;
    this.report();
  }

  free(): void {
    this.sizeBytes = 0;
    this.firstOffset = 0;
    this.report();
  }

  /** A master copies a command in piece by piece, so only a long argument earns a long block. */
  private fillInPieces(argv: Argv): void {
    this.fill(headerSize(argv.length));
    for (const { length } of argv) {
      this.fill(headerSize(length));
      this.fill(length);
      this.fill(CRLF_BYTES);
    }
  }

  private fill(bytes: number): void {
    this.lastOffset += bytes;
    while (this.allocatedOffset < this.lastOffset) {
      const largestBytes = Math.floor(this.server.config['repl-backlog-size'] * LARGEST_BLOCK_SHARE);
      const wantedBytes = Math.min(this.lastOffset - this.allocatedOffset, largestBytes);
      const sizeBytes = usableBytes(Math.max(wantedBytes, SMALLEST_BLOCK_BYTES));
      this.blocks.push({ firstOffset: this.allocatedOffset + 1, sizeBytes });
      this.allocatedOffset += sizeBytes;
    }
  }

  private report(): void {
    const { server, sizeBytes, firstOffset } = this;
    server.trace.emit({ type: 'backlog.changed', node: server.name, sizeBytes, firstOffset });
  }
}
