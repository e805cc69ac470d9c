import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SCRIPT_TIME_LIMIT } from '../../apps/cli/src/serve/serve.ts';
import { LARGEST_FILE_BYTES } from '../../apps/web/src/course/progress-format.ts';
import { PAGE_LIMITS } from '../../apps/web/src/simulation/worker/trace-sender.ts';
import { WIRE_LIMITS } from '../../packages/sim-core/src/resp/wire-limits.ts';
import { LIMITS } from '../../packages/sim-core/src/scenario/limits.ts';
import { MAX_GROWTH_MB } from '../../packages/sim-core/src/server/commands/scripting.ts';
import { MAX_INSTRUCTIONS, MAX_MEMORY_BYTES } from '../../packages/sim-core/src/server/lua/budget.ts';
import { MAX_DEPTH } from '../../packages/sim-core/src/server/lua/libraries/pattern.ts';
import { LINK_LIMITS, TRACE_LIMIT_BYTES } from '../../packages/sim-core/src/share/index.ts';

const [MB, MIB] = [1e6, 2 ** 20];

test('limits.md states the limits that are enforced', () => {
  const page = readFileSync(new URL('../../docs/limits.md', import.meta.url), 'utf8');
  const stated = page
    .split('\n## ')
    .slice(1)
    .map((section) => [...section.matchAll(/\| ([\d,]+) \|$/gm)].map(([, most]) => Number(most.replaceAll(',', ''))));
  expect(stated).toEqual([
    Object.values({ ...LIMITS, durationMs: LIMITS.durationMs / 3_600_000 }),
    [LINK_LIMITS.characters, LINK_LIMITS.inflatedBytes / MB, TRACE_LIMIT_BYTES / MB, LARGEST_FILE_BYTES / MB],
    Object.values(PAGE_LIMITS),
    [MAX_INSTRUCTIONS, MAX_MEMORY_BYTES / MIB, MAX_GROWTH_MB, MAX_DEPTH, SCRIPT_TIME_LIMIT.limitMs / 1000],
    Object.entries(WIRE_LIMITS).map(([name, most]) => (['arguments', 'lineBytes'].includes(name) ? most : most / MIB)),
  ]);
});
