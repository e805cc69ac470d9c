import {
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  type Scalar,
  visit,
  YAMLMap,
} from 'yaml';
import { LOOK_ALIKE } from './look-alikes.ts';
import type { Path } from './problem.ts';

const MERGE_KEY = '<<';

const isMergeKey = (key: unknown): boolean => isScalar(key) && key.source === MERGE_KEY;

/** Puts a copy in place of each alias and merge key, so that changing one spot changes no other. */
export function writeOutAliases(document: Document): void {
  const anchored = new Map<string, Node>();
  visit(document, {
    Node: (_, node) => {
      if (isAlias(node)) return anchored.get(node.source)?.clone() as Node;
      if (node.anchor) anchored.set(node.anchor, node);
      node.anchor = undefined;
      return undefined;
    },
  });
  visit(document, { Map: (_, map) => flatten(map) });
}

function flatten(map: YAMLMap): void {
  const merge = map.items.find(({ key }) => isMergeKey(key));
  if (!merge) return;
  map.items = map.items.filter((pair) => pair !== merge);
  for (const other of (isSeq(merge.value) ? merge.value.items : [merge.value]).filter(isMap)) {
    flatten(other);
    map.items.push(...other.items.filter(({ key }) => !map.has(key)));
  }
}

/** Gives a document one line for each key and each step, as a person would write it. */
export function layOutAsYaml(document: Document): void {
  visit(document, {
    Collection: (_, node, ancestors) => {
      const depth = ancestors.filter(isCollection).length;
      node.flow = depth > (isSeq(node) ? 1 : 0);
    },
    Scalar: (_, node) => {
      node.type = styleOf(node.value);
    },
  });
}

/** New text with full-width punctuation gets quotes, which say that it is meant. */
export function toText(document: Document): string {
  visit(document, {
    Scalar: (_, node) => {
      if (typeof node.value === 'string' && LOOK_ALIKE.test(node.value)) node.type ??= 'QUOTE_DOUBLE';
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
}

/** Like `setIn`, but a parent that is written with no value becomes a map. */
export function setAt(document: Document, path: Path, value: unknown): void {
  for (let depth = 1; depth < path.length; depth++) {
    const parent = document.getIn(path.slice(0, depth), true);
    if (isCollection(parent)) continue;
    const map = Object.assign(new YAMLMap(document.schema), { flow: true });
    if (isNode(parent)) map.comment = [parent.commentBefore, parent.comment].filter(Boolean).join('\n') || undefined;
    document.setIn(path.slice(0, depth), map);
  }
  const old = document.getIn(path, true);
  const node = flowNode(document, value);
  if (isScalar(node)) node.type = styleOf(value);
  if (isNode(old)) node.comment = old.comment;
  document.setIn(path, node);
}

/** A block of text can lose its blank lines' spaces, and double quotes lose nothing. */
function styleOf(value: unknown): Scalar.Type | undefined {
  return typeof value === 'string' && value.includes('\n') ? 'QUOTE_DOUBLE' : undefined;
}

export function removeAt(document: Document, path: Path): void {
  if (isCollection(document.getIn(path.slice(0, -1), true))) document.deleteIn(path);
}

export function flowNode(document: Document, value: unknown): Node {
  return document.createNode(value, { flow: true, aliasDuplicateObjects: false });
}
