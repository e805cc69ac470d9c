import {
  editScenario,
  loadLuaEngine,
  parseScenario,
  runScenario,
  ScenarioError,
  type TraceEvent,
} from '@slotscope/sim-core';
import { runLesson } from '@slotscope/sim-core/lesson';
import luaWasmUrl from 'wasmoon-lua5.1/dist/liblua5.1.wasm?url';
import type { Checked, PlayResponse, RunResponse, WorkerRequest } from './protocol.ts';

const sources = import.meta.glob<string>('../../../../scenarios/{lessons,gallery}/*/{lesson,scenario}.yaml', {
  eager: true,
  query: '?raw',
  import: 'default',
});
const lua = loadLuaEngine(new URL(luaWasmUrl, self.location.href).href);
const { port1, port2 } = new MessageChannel();

/** A message to oneself is the quickest way to let promise callbacks run: timers are clamped to 4 ms. */
function drain(): Promise<void> {
  return new Promise((resolve) => {
    port1.onmessage = () => resolve();
    port2.postMessage(null);
  });
}

async function answer(request: WorkerRequest): Promise<RunResponse | Checked | PlayResponse> {
  try {
    if ('text' in request) {
      const text = editScenario(request.text, request.edits);
      return { text, scenario: parseScenario(text).base };
    }
    if ('scenario' in request) {
      const events: TraceEvent[] = [];
      const result = await runScenario(request.scenario, {
        lua: await lua,
        drain,
        onEvent: (event) => events.push(event),
      });
      return { result, events };
    }
    const { folder, ...options } = request;
    const source = (name: string): string => sources[`../../../../scenarios/${folder}/${name}.yaml`] ?? '';
    const files = { lesson: source('lesson'), scenario: source('scenario') };
    return { run: await runLesson(files, options, { lua: await lua, drain }) };
  } catch (error) {
    if (error instanceof ScenarioError && 'text' in request) return { problems: error.problems };
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

self.onmessage = async ({ data }: MessageEvent<WorkerRequest>) => self.postMessage(await answer(data));
