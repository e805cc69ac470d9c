import type { EventId, EventOf, TraceEvent } from '../events/index.ts';

interface Acknowledgeable {
  isAcknowledged: boolean;
}

/** Commands that were sent with a WAIT behind them. */
interface Batch {
  readonly writes: Acknowledgeable[];
  repliesLeft: number;
}

/**
 * Marks a write once its reply has reached the client. A client that sends WAIT along with a write goes by WAIT's
 * answer, so then that must arrive too, and count a replica.
 */
export class Acknowledgements {
  private unanswered: Acknowledgeable[] = [];
  /** Both by `message.sent`. */
  private readonly batches = new Map<EventId, Batch>();
  private readonly travelling = new Map<EventId, readonly Acknowledgeable[]>();

  /** A node has just run it, so the next replies that are sent answer it. */
  expect(write: Acknowledgeable): void {
    this.unanswered.push(write);
  }

  read(event: TraceEvent): void {
    if (event.type === 'message.sent') this.send(event);
    else if (event.type === 'message.delivered' && this.travelling.size > 0) {
      for (const write of this.travelling.get(event.message) ?? []) write.isAcknowledged = true;
      this.travelling.delete(event.message);
    }
  }

  private send({ id, label }: EventOf<'message.sent'>): void {
    if (label.kind === 'commands') {
      const [name, count] = label.commands.at(-1) ?? [];
      if (name?.toUpperCase() !== 'WAIT' || count === '0') return;
      this.batches.set(id, { writes: [], repliesLeft: label.commands.length });
    } else if (label.kind === 'replies') {
      const writes = this.unanswered;
      this.unanswered = [];
      const batch = this.batches.get(label.replyTo);
      if (!batch) {
        if (writes.length > 0) this.travelling.set(id, writes);
        return;
      }
      for (const write of writes) batch.writes.push(write);
      batch.repliesLeft -= label.replies.length;
      if (batch.repliesLeft > 0) return;
      this.batches.delete(label.replyTo);
      const replicas = label.replies.at(-1);
      if (typeof replicas === 'number' && replicas > 0) this.travelling.set(id, batch.writes);
    }
  }
}
