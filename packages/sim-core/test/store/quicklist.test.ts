import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type ListEnd, Quicklist } from '../../src/store/structures/quicklist.ts';

const nodesOf = (list: Quicklist) => [...list.listpacks()].map((node) => node.slice().join(''));
const edits = {
  push(list: Quicklist, model: string[], _index: number, end: ListEnd, value: string) {
    list.push(end, value);
    model.splice(end === 'left' ? 0 : model.length, 0, value);
  },
  insert(list: Quicklist, model: string[], index: number, side: ListEnd, value: string) {
    list.insert(index, side, value);
    model.splice(side === 'left' ? index : index + 1, 0, value);
  },
  set(list: Quicklist, model: string[], index: number, _end: ListEnd, value: string) {
    list.set(index, value);
    model[index] = value;
  },
  removeRange(list: Quicklist, model: string[], index: number) {
    list.removeRange(index, model.splice(index, 1 + (index % 5)).length);
  },
  removeEqual(list: Quicklist, model: string[], _index: number, end: ListEnd, value: string) {
    const find = () => (end === 'left' ? model.indexOf(value) : model.lastIndexOf(value));
    let removedCount = 0;
    for (; removedCount < 2 && find() >= 0; removedCount++) model.splice(find(), 1);
    expect(list.removeEqual(value, end, 2)).toBe(removedCount);
  },
};

test('a quicklist acts as an array does, with no empty node and true totals', () => {
  const edit = fc.tuple(
    fc.constantFrom(...Object.values(edits), edits.push, edits.insert, edits.insert, edits.insert),
    fc.nat(),
    fc.constantFrom<ListEnd>('left', 'right'),
    fc.constantFrom('a', 'b', '1', '-5000', 'x'.repeat(1500)),
  );
  const steps = fc.array(edit, { maxLength: 80, size: 'max' });
  const property = fc.property(fc.constantFrom(-2, -1, 0, 1, 3, 4), steps, (fill, all) => {
    const [list, model] = [new Quicklist(fill), [] as string[]];
    for (const [apply, at, end, value] of all) {
      (model.length === 0 ? edits.push : apply)(list, model, at % model.length, end, value);
    }
    const nodes = [...list.listpacks()];
    expect(list.clone().slice(0, model.length)).toEqual(model);
    expect([...list.walkFrom('right')]).toEqual(model.toReversed());
    expect(model.flatMap((_, i) => list.slice(i, 1))).toEqual(model);
    expect(nodes.filter(({ length }) => length === 0 || (fill > 0 && length > fill))).toEqual([]);
    expect(list).toMatchObject({
      length: model.length,
      nodeCount: nodes.length,
      byteLength: nodes.reduce((sum, node) => sum + node.byteLength, 0),
    });
  });
  fc.assert(property, { seed: 7, numRuns: 100 });
});

test('a quicklist splits a full node to insert into it, and merges the part that fits with its neighbour', () => {
  const list = new Quicklist(4);
  for (const letter of 'abcde') list.push('right', letter);
  expect(nodesOf(list)).toEqual(['abcd', 'e']);
  list.insert(1, 'right', 'X');
  expect(nodesOf(list)).toEqual(['ab', 'Xcde']);
});
