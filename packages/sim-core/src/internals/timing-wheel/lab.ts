import type { Hold } from 'redisson-ts/core';
import type { DrainMicrotasks } from '../../kernel/kernel.ts';
import type { ErrorReply } from '../../resp/reply.ts';
import type { Server } from '../../server/server.ts';
import type { Action, Lab, Setting } from '../lab.ts';
import { connectClient, type WheelClient } from './client.ts';
import { BUCKETS_PER_STRETCH, pictureOf } from './picture.ts';
import type { WheelPicture, WheelStep, WheelZoom } from './types.ts';

const MOST_LOCKS = 6;
const MOST_TASKS = 300;
/** Every later action replays the time that has passed. */
const LONGEST_MS = 600_000;
const LEASE_MS = 5000;
const SCATTERED = 20;
const SCATTERED_WITHIN_MS = 60_000;

const ignore = (): void => {};

/** A redisson-ts client of the workbench's node, and the timing wheel inside it. A press's value is in seconds. */
export class TimingWheelLab implements Lab<WheelPicture, WheelStep, WheelZoom> {
  private client!: WheelClient;
  private report: ((step: WheelStep) => void) | undefined;
  /** By name. One that is still being taken has no hold yet. */
  private readonly locks = new Map<string, Hold | undefined>();
  private lockCount = 0;
  private thaw: (() => void) | undefined;
  /** The bucket of the latest step, until the hand moves on. */
  private focus: { bucket: number; atMs: number } | undefined;

  private constructor(
    private readonly server: Server,
    private readonly drain: DrainMicrotasks,
  ) {}

  static async open({ workbench, drain }: Setting): Promise<TimingWheelLab> {
    if (!drain) throw new Error('a client needs its promise callbacks drained');
    const lab = new TimingWheelLab(workbench.server, drain);
    lab.client = await connectClient(workbench.server, drain, (step) => lab.onStep(step));
    return lab;
  }

  async act(action: Action, report?: (step: WheelStep) => void): Promise<ErrorReply | undefined> {
    if (!('press' in action)) return { error: 'ERR this lab takes no commands' };
    const { kernel } = this.server.process;
    const valueMs = Math.round(Number(action.value ?? 0) * 1000);
    if (!(valueMs >= 0 && valueMs <= LONGEST_MS)) return { error: 'ERR value is out of range' };
    this.report = report;
    this.focus = undefined;
    this.begin(action.press, valueMs);
    kernel.wakeAsyncCode();
    await kernel.runUntil(this.endOf(action.press, valueMs), this.drain);
    return undefined;
  }

  picture(zoom: WheelZoom | undefined): WheelPicture {
    const { host, keyspace } = this.server;
    const { nowMs } = host.kernel;
    const followed = this.focus?.atMs === nowMs ? this.focus.bucket : undefined;
    const wheels = pictureOf(this.client.wheels, nowMs, zoom === undefined ? followed : zoom * BUCKETS_PER_STRETCH);
    const ttlOf = (name: string): number => Math.max(0, (keyspace.peek(name)?.expiresAtMs ?? 0) - host.wallMs);
    return {
      ...wheels,
      isFrozen: this.thaw !== undefined,
      locks: this.held.map(([name]) => ({ name, ttlMs: ttlOf(name) })),
      room: { locks: MOST_LOCKS - this.locks.size, tasks: Math.max(0, MOST_TASKS - wheels.tasks.count) },
      longestMs: LONGEST_MS,
    };
  }

  private get held(): [string, Hold | undefined][] {
    return [...this.locks].filter(([, hold]) => hold);
  }

  private onStep(step: WheelStep): void {
    if (step.type === 'lost') this.locks.delete(step.lock);
    if ('task' in step) this.focus = { bucket: step.task.bucket, atMs: this.server.host.kernel.nowMs };
    this.report?.(step);
  }

  private begin(press: string, valueMs: number): void {
    if (press === 'lock') this.lock(undefined);
    else if (press === 'lease') this.lock(LEASE_MS);
    else if (press === 'unlock') this.unlock();
    else if (press === 'hang') this.askFrozenNode();
    else if (press === 'task') this.setTask(valueMs);
    else if (press === 'scatter') this.scatter();
    else if (press === 'thaw') {
      this.thaw?.();
      this.thaw = undefined;
    }
  }

  /** The network takes no time here, so only these presses move the clock. */
  private endOf(press: string, valueMs: number): number {
    const { nowMs } = this.server.host.kernel;
    const { real, nowTick, tasks } = this.client.wheels;
    if (press === 'tick') return (nowTick + 1) * real.tickMs;
    if (press === 'next' && tasks[0]) return tasks[0].dueTick * real.tickMs;
    return press === 'advance' ? nowMs + valueMs : nowMs;
  }

  private lock(leaseTime: number | undefined): void {
    if (this.locks.size === MOST_LOCKS) return;
    const name = `lock:${++this.lockCount}`;
    this.locks.set(name, undefined);
    this.client.redisson
      .getLock(name)
      .lock({ leaseTime })
      .then(
        (hold) => this.locks.set(name, hold),
        () => this.locks.delete(name),
      );
  }

  private unlock(): void {
    const [name = '', hold] = this.held.at(-1) ?? [];
    this.locks.delete(name);
    hold?.unlock().catch(ignore);
  }

  private askFrozenNode(): void {
    this.thaw ??= this.server.process.freeze();
    this.client.redisson.command(['GET', 'greeting']).then(
      () => this.onStep({ type: 'answered' }),
      () => this.onStep({ type: 'failed' }),
    );
  }

  private scatter(): void {
    for (let left = SCATTERED; left > 0; left--)
      this.setTask(Math.ceil(this.server.commandRandom.fraction() * SCATTERED_WITHIN_MS));
  }

  private setTask(delayMs: number): void {
    const { wheels } = this.client;
    if (wheels.tasks.length < MOST_TASKS) wheels.schedule('own', delayMs, ignore);
  }
}
