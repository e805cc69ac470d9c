import { type Document, isMap, isScalar, isSeq, type Scalar, type YAMLMap, YAMLSeq } from 'yaml';
import { flowNode } from './yaml-tree.ts';

export function addStep(document: Document, step: Record<string, unknown>): void {
  const written = document.get('steps', true);
  const steps = isSeq(written) ? written : new YAMLSeq(document.schema);
  if (isScalar(written)) steps.commentBefore = written.comment ?? written.commentBefore;
  // A variant's own steps come after the file's.
  shiftPositions(document, steps.items.length, 1);
  steps.flow = false;
  steps.add(flowNode(document, step));
  document.set('steps', steps);
}

/** With it go the variants' changes to it, and the expectations and steps that refer to it. */
export function removeStep(document: Document, index: number): void {
  const steps = document.get('steps');
  const step = isSeq(steps) ? steps.items[index] : undefined;
  if (!isSeq(steps) || !isMap(step)) return;
  const id = step.get('id');
  const name = String(id ?? `#${index + 1}`).toLowerCase();
  const refersToIt = (entry: YAMLMap): boolean =>
    referencesIn(entry).some(({ value }) => String(value).toLowerCase() === name);
  steps.delete(index);
  const orphans = steps.items.filter(isMap).filter(refersToIt);
  for (const list of listsOf(document, 'expect')) keep(list, (entry) => !refersToIt(entry));
  for (const list of listsOf(document, 'steps').filter((other) => other !== steps))
    keep(list, (entry) => !refersToIt(entry) && (id === undefined || entry.get('id') !== id));
  shiftPositions(document, index + 1, -1);
  for (const orphan of orphans) removeStep(document, steps.items.indexOf(orphan));
}

function keep(list: YAMLSeq, isKept: (entry: YAMLMap) => boolean): void {
  list.items = list.items.filter((entry) => !isMap(entry) || isKept(entry));
}

/** Keeps each `#n` past `position` pointing at the step that it meant. */
function shiftPositions(document: Document, position: number, by: number): void {
  const entries = [...listsOf(document, 'steps'), ...listsOf(document, 'expect')].flatMap(({ items }) => items);
  for (const reference of entries.filter(isMap).flatMap(referencesIn)) {
    const meant = Number(/^#(\d+)$/.exec(String(reference.value))?.[1]);
    if (meant > position) reference.value = `#${meant + by}`;
  }
}

function referencesIn(entry: YAMLMap): Scalar[] {
  return [['step'], ['after', 'step'], ['before', 'step']].map((path) => entry.getIn(path, true)).filter(isScalar);
}

/** The file's own list, and each variant's. */
function listsOf(document: Document, key: 'steps' | 'expect'): YAMLSeq[] {
  const variants = document.get('variants');
  const owners = [document.contents, ...(isMap(variants) ? variants.items.map(({ value }) => value) : [])];
  return owners
    .filter(isMap)
    .map((owner) => owner.get(key))
    .filter(isSeq);
}
