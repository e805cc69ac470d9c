import { parseScenario } from '@slotscope/sim-core';
import type { ListRequest } from './arguments.ts';
import { bundledScenarios } from './bundled.ts';
import { readText } from './load.ts';
import { type Line, print, toJsonLine } from './terminal.ts';

/** `slotscope list`. */
export async function list({ json }: ListRequest): Promise<void> {
  const rows = await Promise.all(
    [...bundledScenarios()].map(async ([name, path]) => {
      const { base, variants } = parseScenario(await readText(path));
      return { name, title: base.title ?? '', variants: variants.map((variant) => variant.name), path };
    }),
  );
  const width = Math.max(...rows.map(({ name }) => name.length));
  print(
    process.stdout,
    rows.map((row): Line => (json ? [toJsonLine(row)] : [['bold', row.name.padEnd(width)], `  ${row.title}`])),
  );
}
