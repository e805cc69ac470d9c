import { expect, test } from 'vitest';
import { formatSyntax, parseSyntax } from '../../../packages/sim-core/src/resp/syntax.ts';
import { CLUSTER, SENTINEL, World } from '../../../packages/sim-core/test/support/world.ts';

const tableOf = (topology, name) =>
  new World(topology)
    .node(name)
    .running.server.commands.list()
    .sort((a, b) => (a.name < b.name ? -1 : 1));

const fewestWords = (terms) =>
  terms.reduce((count, term) => {
    if (typeof term === 'string') return count + 1;
    return term.optional ? count : count + Math.min(...term.choices.map(fewestWords));
  }, 0);

test("the console's catalogue is the nodes' own command table (vitest --update rewrites it)", async () => {
  const syntaxes = (table) => Object.fromEntries(table.map(({ name, syntax }) => [name, syntax]));
  const catalogue = { node: syntaxes(tableOf(CLUSTER, 'A')), sentinel: syntaxes(tableOf(SENTINEL, 'S1')) };
  await expect(`${JSON.stringify(catalogue, null, 2)}\n`).toMatchFileSnapshot('../src/console/commands.json');
});

test('every syntax line is well formed, and asks for the arguments that its arity does', () => {
  for (const { name, arity, syntax } of [...tableOf(CLUSTER, 'A'), ...tableOf(SENTINEL, 'S1')]) {
    const terms = parseSyntax(syntax);
    const words = name.split('|').length + fewestWords(terms);
    expect(formatSyntax(terms), name).toBe(syntax);
    if (arity > 0) expect([words, syntax.includes('[')], name).toEqual([arity, false]);
    else expect(words, name).toBe(-arity);
  }
});
