import { Dict } from '../store/structures/dict.ts';
import { Intset } from '../store/structures/intset.ts';
import { Listpack } from '../store/structures/listpack.ts';
import { Quicklist } from '../store/structures/quicklist.ts';
import { SkipList } from '../store/structures/skip-list.ts';
import { HashValue } from '../store/types/hash.ts';
import { ListValue } from '../store/types/list.ts';
import { LinkedScores, PackedScores } from '../store/types/score-index.ts';
import { SetValue } from '../store/types/set.ts';
import { SortedSetValue } from '../store/types/sorted-set.ts';
import { StringValue } from '../store/types/string.ts';
import type { Value } from '../store/value.ts';

/** Every class with methods that a stored value is made of. */
const PROTOTYPES: object[] = [
  ...[Object, StringValue, HashValue, ListValue, SetValue, SortedSetValue],
  ...[Dict, Intset, Listpack, Quicklist, SkipList, PackedScores, LinkedScores],
].map(({ prototype }) => prototype);

interface Shape {
  /** Its place in `PROTOTYPES`. */
  prototype: number;
  fields: string[];
}

/**
 * A value's objects, field for field, as data that can pass between threads. `copy()` and DUMP would keep the items
 * but lose spare room, a rehash under way and the levels of a skip list. It is flat, since structured cloning recurses
 * and a linked list is as deep as it is long.
 */
export interface FrozenValue {
  /** Of each object, the value itself first. An array has its length. */
  shapes: (Shape | number)[];
  /** What the objects hold, one after another. */
  cells: unknown[];
  /** The places of the cells that hold another object's number. */
  pointers: number[];
}

export function freezeValue(value: Value): FrozenValue {
  const frozen: FrozenValue = { shapes: [], cells: [], pointers: [] };
  const known = new Map<string, Shape>();
  // The loop also visits what it adds.
  const numbers = new Map<object, number>([[value, 0]]);
  for (const object of numbers.keys()) {
    frozen.shapes.push(Array.isArray(object) ? object.length : shapeOf(object, known));
    for (const cell of Array.isArray(object) ? object : Object.values(object)) {
      if (typeof cell !== 'object' || cell === null || ArrayBuffer.isView(cell)) frozen.cells.push(unshared(cell));
      else {
        if (!numbers.has(cell)) numbers.set(cell, numbers.size);
        frozen.pointers.push(frozen.cells.push(numbers.get(cell)) - 1);
      }
    }
  }
  return frozen;
}

/** Each call gives a value of its own. */
export function thawValue({ shapes, cells, pointers }: FrozenValue): Value {
  const objects = shapes.map((shape) =>
    typeof shape === 'number' ? [] : Object.create(PROTOTYPES[shape.prototype] as object),
  );
  const contents = cells.map(unshared);
  for (const place of pointers) contents[place] = objects[cells[place] as number];
  let next = 0;
  for (const [number, shape] of shapes.entries()) {
    const object = objects[number];
    if (typeof shape === 'number') while (object.length < shape) object.push(contents[next++]);
    else for (const field of shape.fields) object[field] = contents[next++];
  }
  return objects[0];
}

const unshared = (cell: unknown): unknown => (ArrayBuffer.isView(cell) ? structuredClone(cell) : cell);

function shapeOf(object: object, known: Map<string, Shape>): Shape {
  const own = Object.getPrototypeOf(object);
  const prototype = PROTOTYPES.indexOf(own);
  // A class that has nothing but its constructor is as good as a plain object.
  if (prototype < 0 && Reflect.ownKeys(own).length > 1) throw new Error(`cannot freeze a ${own.constructor.name}`);
  const fields = Object.keys(object);
  const id = `${prototype} ${fields}`;
  const shape = known.get(id) ?? { prototype: Math.max(0, prototype), fields };
  known.set(id, shape);
  return shape;
}
