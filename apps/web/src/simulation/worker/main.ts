import { type HeldRun, type Phrase, runScenario, type ScenarioDocument } from '@slotscope/sim-core';
import { type Lesson, type LessonRun, playLesson, type RunOptions } from '@slotscope/sim-core/lesson';
import type { Jobs, LessonRequest, WorkerMessage, WorkerRequest } from '../protocol.ts';
import type { SearchRequest } from '../search-jobs.ts';
import { Cues, Dropped } from './cues.ts';
import { drain } from './drain.ts';
import { LuaUnavailable, prepareLua, requireLua, withLua } from './lua.ts';
import { TraceSender } from './trace-sender.ts';

const sources = import.meta.glob('../../../../../scenarios/{lessons,gallery}/*/{lesson,scenario}.yaml', {
  query: '?checked',
  import: 'default',
});

const send = (message: WorkerMessage): void => self.postMessage(message);

const phrasesSent = new Set<string>();

/** A step that repeats may fail in the same words each time. */
function onPhrase(phrase: Phrase): void {
  if (!phrasesSent.has(phrase.english)) send({ phrase });
  phrasesSent.add(phrase.english);
}

/** The parser and the schema are a third of the Worker, and the bundled scenarios are checked already. */
const loadChecker = (): Promise<typeof import('./check.ts') | undefined> => import('./check.ts').catch(() => undefined);

async function run({ scenario, knownHashes, wantedMs }: Jobs['run']['input']): Promise<Jobs['run']['output']> {
  const sender = new TraceSender(send, knownHashes, scenario.durationMs, wantedMs);
  const result = await withLua((lua) => runScenario(scenario, { lua, drain, onEvent: sender.read, onPhrase }));
  sender.flush(result.hash);
  return result;
}

let cues = new Cues();

async function headStart({ scenario, knownHashes }: Jobs['head-start']['input']): Promise<Jobs['run']['output']> {
  cues = new Cues();
  const sender = new TraceSender(send, knownHashes, scenario.durationMs);
  const steer = async (held: HeldRun): Promise<void> => {
    sender.wantedMs = (await cues.steer(held)) ?? Infinity;
  };
  const result = await runScenario(scenario, { lua: await requireLua(), drain, onEvent: sender.read, onPhrase, steer });
  sender.flush(result.hash);
  return result;
}

const loadOwnLessons = (): Promise<typeof import('./own-lesson.ts')> => import('./own-lesson.ts');

async function play(request: LessonRequest, engine: RunOptions): Promise<LessonRun> {
  if ('own' in request) return (await loadOwnLessons()).play(request.own, request, engine);
  const source = (name: string): Promise<unknown> | undefined =>
    sources[`../../../../../scenarios/${request.folder}/${name}.yaml`]?.();
  const [lesson, scenario] = await Promise.all([source('lesson'), source('scenario')]);
  return playLesson(lesson as Lesson, scenario as ScenarioDocument, request, engine);
}

async function runLesson(request: LessonRequest): Promise<Jobs['lesson']['output']> {
  const sender = new TraceSender(send);
  const { result, steps, startMs } = await withLua((lua) =>
    play(request, { lua, drain, onEvent: sender.read, onPhrase }),
  );
  sender.flush(result.hash);
  return { result, steps, startMs };
}

async function runSearch(request: SearchRequest): Promise<WorkerMessage> {
  // A trial keeps what it throws, so it cannot be made again once Lua has come.
  const [searcher, lua] = await Promise.all([import('./search.ts').catch(() => undefined), requireLua()]);
  if (!searcher) return { failure: { reason: 'no-worker' } };
  return { output: await searcher.search(request, { lua, drain, onPhrase }, (better) => send({ better })) };
}

async function replayLab(request: Jobs['lab']['input']): Promise<Jobs['lab']['output']> {
  const { runLab } = await import('@slotscope/sim-core/internals');
  return withLua((lua) => runLab(request, { lua, drain }));
}

async function takeFromRun({ scenario, place }: Jobs['take-key']['input']): Promise<Jobs['take-key']['output']> {
  const { takeKey } = await import('@slotscope/sim-core/internals');
  return withLua((lua) => takeKey(scenario, place, { lua, drain }));
}

self.onmessage = async ({ data: request }: MessageEvent<WorkerRequest>) => {
  if (request === 'prepare') return void Promise.all([loadChecker(), prepareLua()]);
  if ('cue' in request) return cues.hear(request.cue);
  try {
    const { job, input } = request;
    if (job === 'survey' || job === 'trial' || job === 'replay') return send(await runSearch(request));
    if (job === 'head-start') return send({ output: await headStart(input) });
    if (job === 'lab') return send({ output: await replayLab(input) });
    if (job === 'take-key') return send({ output: await takeFromRun(input) });
    if (job === 'read-lesson') return send({ output: (await loadOwnLessons()).read(input) });
    if (job !== 'check') return send({ output: await (job === 'run' ? run(input) : runLesson(input)) });
    const checker = await loadChecker();
    send(checker ? { output: checker.check(input) } : { failure: { reason: 'no-worker' } });
  } catch (error) {
    if (error instanceof Dropped) send({ output: null });
    else if (error instanceof LuaUnavailable) send({ failure: { reason: 'no-lua' } });
    else send({ error: error instanceof Error ? error.message : String(error), mistakes: Object(error).mistakes });
  }
};
