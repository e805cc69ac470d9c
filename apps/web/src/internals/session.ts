import type { LabRequest, Replay } from '@slotscope/sim-core/internals';
import { createStore } from 'zustand';
import { reducedMotion } from '../player/playback.ts';
import { runJob } from '../simulation/workers.ts';
import type { Figure, Move } from './figure.ts';
import type { Guest, GuestKey } from './guest.ts';
import { atLatest, atStop, canUndo, type Entry, isFull, type Plan } from './plan.ts';

type Arrival = 'play' | 'first' | 'last' | 'stay';

export interface SessionState {
  /** Only ever one that has been replayed, so a change that fails or is stopped loses nothing. */
  plan: Plan;
  replay?: Replay;
  frame: number;
  isPlaying: boolean;
  isBusy: boolean;
  /** The option that the run bore out, once the reader has predicted. */
  answer?: string;
  trouble?: { reason: 'full' | 'stopped' | 'failed'; error?: Error };
}

/** A reader's work on one figure. Changes take turns, and each starts from what the last one left. */
export class Session {
  readonly store = createStore<SessionState>(() => ({ plan: atLatest([]), frame: 0, isPlaying: false, isBusy: false }));
  /** For the command line to recall, including what was undone or stopped. */
  readonly typed: string[] = [];
  private queue = Promise.resolve();
  private waiting = 0;
  private stopper = new AbortController();

  constructor(
    readonly name: string,
    readonly figure: Figure,
    readonly guest?: Guest,
  ) {
    this.reset();
  }

  private get state(): SessionState {
    return this.store.getState();
  }

  reset(): void {
    const { opening } = this.guest ?? this.figure;
    const entries: Entry[] = opening.length === 0 ? [] : [{ moves: opening, given: 'opening' }];
    this.change('last', () => atLatest(entries));
  }

  act(moves: Move[]): void {
    this.add(() => ({ moves }));
  }

  press(button: Figure['buttons'][number]): void {
    this.add(() => ({ moves: button.moves(this.state.replay?.latest), button: button.id }));
  }

  undo(): void {
    this.change('last', (plan) => (canUndo(plan) ? { ...plan, ...atLatest(plan.entries.slice(0, -1)) } : undefined));
  }

  visit(shown: number, arrival: Arrival = 'last'): void {
    this.change(arrival, (plan) => plan.entries[shown] && { ...plan, shown });
  }

  zoomTo(zoom: unknown): void {
    this.change('stay', (plan) => ({ ...plan, zoom }));
  }

  goToStop(stop: number): void {
    const isAsking = this.figure.tour[stop]?.prediction !== undefined;
    this.change(isAsking ? 'last' : 'play', ({ entries, tour }) =>
      atStop(this.figure, { stop, isAsking, setAside: tour?.setAside ?? entries }),
    );
  }

  predict(chosen: string): void {
    this.change('play', ({ tour }) => tour && atStop(this.figure, { ...tour, isAsking: false, chosen }));
  }

  leaveTour(): void {
    this.change('last', ({ tour }) => tour && atLatest(tour.setAside));
  }

  /** For another figure, which makes the same moves as far as the entry on show, and then takes the key in hand. */
  lend({ key, type }: GuestKey): Guest {
    const { entries, shown = 0, taken } = this.requestFor(this.state.plan);
    const opening = [...entries.slice(0, shown + 1).flat(), { command: ['OBJECT', 'ENCODING', key] }];
    return { key, type, taken, opening };
  }

  /** Ends the Worker, whatever it is stuck in, and drops the changes that wait. */
  stop(): void {
    this.stopper.abort();
    this.stopper = new AbortController();
  }

  seek(frame: number, isPlaying = false): void {
    const last = (this.state.replay?.frames.length ?? 1) - 1;
    this.store.setState({ frame: Math.max(0, Math.min(frame, last)), isPlaying: isPlaying && frame < last });
  }

  /** Past either end of an entry, it goes on into the next. */
  step(by: 1 | -1): void {
    const { frame, replay, plan } = this.state;
    if (replay?.frames[frame + by]) this.seek(frame + by);
    else this.visit(plan.shown + by, by > 0 ? 'first' : 'last');
  }

  togglePlaying(): void {
    const { frame, replay, isPlaying } = this.state;
    this.seek(replay?.frames[frame + 1] ? frame : 0, !isPlaying);
  }

  private add(make: () => Entry): void {
    this.change('play', (plan) => {
      const entry = make();
      if (entry.moves.length === 0) return undefined;
      if (!isFull(plan)) return { ...plan, ...atLatest([...plan.entries, entry]) };
      this.store.setState({ trouble: { reason: 'full' } });
      return undefined;
    });
  }

  private change(arrival: Arrival, next: (plan: Plan) => Plan | undefined): void {
    const { signal } = this.stopper;
    this.waiting++;
    this.store.setState({ isBusy: true });
    this.queue = this.queue.then(async () => {
      try {
        const plan = next(this.state.plan);
        if (plan) this.arrive(plan, await runJob('lab', this.requestFor(plan), { signal }), arrival);
      } catch (error) {
        this.store.setState({
          trouble: { reason: signal.aborted ? 'stopped' : 'failed', error: error as Error },
        });
      }
      this.store.setState({ isBusy: --this.waiting > 0 });
    });
  }

  private requestFor({ entries, shown, zoom, tour }: Plan): LabRequest {
    const taken = tour ? undefined : this.guest?.taken;
    return { lab: this.name, entries: entries.map(({ moves }) => moves), shown, zoom, taken };
  }

  private arrive(plan: Plan, replay: Replay, arrival: Arrival): void {
    const { tour } = plan;
    const isNewStop = tour !== this.state.plan.tour;
    const prediction = tour?.chosen === undefined ? undefined : this.figure.tour[tour.stop]?.prediction;
    const answer = isNewStop ? prediction?.answer(replay.frames) : this.state.answer;
    this.store.setState({ plan, replay, answer, trouble: undefined });
    const plays = arrival === 'play' && !reducedMotion.matches;
    if (arrival === 'stay') this.seek(this.state.frame, this.state.isPlaying);
    else this.seek(plays || arrival === 'first' ? 0 : Infinity, plays);
  }
}
