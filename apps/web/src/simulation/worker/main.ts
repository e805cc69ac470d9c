import { editScenario, type Phrase, parseScenario, runScenario, ScenarioError } from '@slotscope/sim-core';
import { runLesson } from '@slotscope/sim-core/lesson';
import type { Checked, Jobs, WorkerMessage, WorkerRequest } from '../protocol.ts';
import { drain } from './drain.ts';
import { LuaUnavailable, prepareLua, withLua } from './lua.ts';
import { TraceSender } from './trace-sender.ts';

const sources = import.meta.glob<string>('../../../../../scenarios/{lessons,gallery}/*/{lesson,scenario}.yaml', {
  query: '?raw',
  import: 'default',
});

const send = (message: WorkerMessage): void => self.postMessage(message);

const phrasesSent = new Set<string>();

/** A step that repeats may fail in the same words each time. */
function onPhrase(phrase: Phrase): void {
  if (!phrasesSent.has(phrase.english)) send({ phrase });
  phrasesSent.add(phrase.english);
}

function check({ text: written, edits }: Jobs['check']['input']): Checked {
  try {
    const text = editScenario(written, edits);
    return { text, scenario: parseScenario(text).base };
  } catch (error) {
    if (error instanceof ScenarioError) return { problems: error.problems };
    throw error;
  }
}

async function run({ scenario, knownHashes, wantedMs }: Jobs['run']['input']): Promise<Jobs['run']['output']> {
  const sender = new TraceSender(send, knownHashes, scenario.durationMs, wantedMs);
  const result = await withLua((lua) => runScenario(scenario, { lua, drain, onEvent: sender.read, onPhrase }));
  sender.flush(result.hash);
  return result;
}

async function playLesson({ folder, ...options }: Jobs['lesson']['input']): Promise<Jobs['lesson']['output']> {
  const source = (name: string): Promise<string> | undefined =>
    sources[`../../../../../scenarios/${folder}/${name}.yaml`]?.();
  const [lesson = '', scenario = ''] = await Promise.all([source('lesson'), source('scenario')]);
  const sender = new TraceSender(send);
  const { result, steps, startMs } = await withLua((lua) =>
    runLesson({ lesson, scenario }, options, { lua, drain, onEvent: sender.read, onPhrase }),
  );
  sender.flush(result.hash);
  return { result, steps, startMs };
}

self.onmessage = async ({ data: request }: MessageEvent<WorkerRequest>) => {
  if (request === 'prepare') return prepareLua();
  try {
    const { job, input } = request;
    send({ output: await (job === 'check' ? check(input) : job === 'run' ? run(input) : playLesson(input)) });
  } catch (error) {
    if (error instanceof LuaUnavailable) send({ failure: { reason: 'no-lua' } });
    else send({ error: error instanceof Error ? error.message : String(error) });
  }
};
