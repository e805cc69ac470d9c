import type { Bytes } from '../../resp/bytes.ts';
import type { Argv } from '../../resp/reply.ts';
import type { TypedReply } from '../../resp/typed-reply.ts';
import { previewText } from '../../store/preview.ts';
import type { SkipStep } from '../../store/structures/skip-list.ts';
import { LinkedScores } from '../../store/types/score-index.ts';
import type { Action, Lab, Setting } from '../lab.ts';
import type { Workbench } from '../workbench.ts';
import { type Difference, differenceOf } from './differences.ts';
import { firstEntries, MOST_ENTRIES, type SkipListPicture, viewOf } from './picture.ts';
import type { Stretch } from './towers.ts';
import { emptyTrail, extend } from './trail.ts';

/** Scores of a fill are multiples of one prime modulo another, so they come in no order. */
const [SCORE_STEP, SCORE_LIMIT] = [7919, 10_007];

/**
 * A sorted set of a real node. Two presses: `fill` adds `value` members in one ZADD, and `redraw` takes every node out
 * and puts it back, `value` times, which gives the same set other heights.
 */
export class SkipListLab implements Lab<SkipListPicture, SkipStep, Stretch> {
  private readonly workbench: Workbench;
  private key: Bytes;
  private trail = emptyTrail();
  private difference: Difference | undefined;
  private actionCount = 0;

  constructor({ workbench, key = 'board' }: Setting) {
    this.workbench = workbench;
    this.key = key;
  }

  act(action: Action, report?: (step: SkipStep) => void): TypedReply | undefined {
    this.actionCount++;
    this.forget();
    if ('command' in action) return this.run(action.command, report);
    const count = Number(action.value ?? 1);
    if (action.press === 'fill') return this.fill(count);
    for (let round = 0; round < count; round++) this.redraw();
    return undefined;
  }

  picture(zoom: Stretch | undefined): SkipListPicture {
    const { key } = this;
    return { key, keyText: previewText(key), freeName: this.freeNames(1).join(), view: this.view(zoom) };
  }

  private get scores(): LinkedScores | undefined {
    const value = this.workbench.valueOf(this.key);
    return value?.type === 'zset' && value.structure instanceof LinkedScores ? value.structure : undefined;
  }

  private view(zoom: Stretch | undefined): SkipListPicture['view'] {
    const { scores, difference } = this;
    if (scores) return { ...viewOf(scores, this.trail, zoom, this.actionCount), difference };
    const value = this.workbench.valueOf(this.key);
    if (!value) return { kind: 'absent' };
    if (value.type !== 'zset') return { kind: 'other', type: value.type };
    return { kind: 'listpack', size: value.size, entries: firstEntries(value.slice([0, MOST_ENTRIES])) };
  }

  private run(argv: Argv, report?: (step: SkipStep) => void): TypedReply {
    this.key = this.workbench.keyOf(argv) ?? this.key;
    const list = this.scores?.skipList;
    if (!list) return this.workbench.run(argv);
    const difference = differenceOf(argv);
    list.observer = (step) => {
      this.trail = extend(this.trail, step);
      this.difference ??= difference;
      // A transaction or a script may have moved the list from under its key.
      if (this.scores?.skipList !== list) return;
      report?.('member' in step && step.member !== undefined ? { ...step, member: previewText(step.member) } : step);
    };
    const reply = this.workbench.run(argv);
    list.observer = undefined;
    if (this.scores?.skipList !== list) this.forget();
    return reply;
  }

  private fill(count: number): TypedReply {
    const scoreOf = (name: string): number => (Number(name.slice(1)) * SCORE_STEP) % SCORE_LIMIT;
    const pairs = this.freeNames(count).flatMap((name) => [String(scoreOf(name)), name]);
    return this.workbench.run(['ZADD', this.key, ...pairs]);
  }

  private redraw(): void {
    const list = this.scores?.skipList;
    if (!list) return;
    for (const entry of [...list.walk(0, 'up')]) {
      list.delete(...entry);
      list.insert(...entry);
    }
  }

  private freeNames(count: number): string[] {
    const { scores } = this;
    const value = this.workbench.valueOf(this.key);
    const sorted = value?.type === 'zset' ? value : undefined;
    const names: string[] = [];
    for (let number = (sorted?.size ?? 0) + 1; names.length < count; number++) {
      const name = `p${number}`;
      if ((scores ? scores.dict.peek(name) : sorted?.scoreOf(name)) === undefined) names.push(name);
    }
    return names;
  }

  private forget(): void {
    this.trail = emptyTrail();
    this.difference = undefined;
  }
}
