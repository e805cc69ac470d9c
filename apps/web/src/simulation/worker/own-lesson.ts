import { editScenario } from '@slotscope/sim-core';
import {
  type LessonRun,
  type LessonRunOptions,
  proveLesson,
  type RunOptions,
  readLesson,
} from '@slotscope/sim-core/lesson';
import type { Jobs, OwnLesson } from '../protocol.ts';

export function read({ files, figures }: OwnLesson): Jobs['read-lesson']['output'] {
  const { parts, lesson, document, words } = readLesson(files, figures);
  // Writing it anew takes off the indentation that it had as a section of one file.
  const scenario = editScenario(parts.scenario.text, [{ set: ['seed'], value: document.base.seed }]);
  return { twists: lesson.twists.map(({ id, typedKey, refutes }) => ({ id, typedKey, refutes })), words, scenario };
}

export function play({ files, figures }: OwnLesson, options: LessonRunOptions, engine: RunOptions): Promise<LessonRun> {
  return proveLesson(readLesson(files, figures), options, engine);
}
