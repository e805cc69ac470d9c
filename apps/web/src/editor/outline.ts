import { isMap, isPair, isScalar, isSeq, parseDocument } from 'yaml';

/** Stands for the word being typed, so that the parser finds a place for it even when it is empty. */
const MARK = 'Ꙩ';

export type Path = readonly (string | number)[];

/** Where the cursor is in a scenario's structure. */
export interface Spot {
  /** Of the map in which a key is being typed, or else of the value. */
  path: Path;
  isKey: boolean;
  /** The plain values of the map around the cursor, by key. */
  siblings: Record<string, unknown>;
  inFlow: boolean;
}

function find(node: unknown, spot: Spot): Spot | undefined {
  if (isScalar(node)) return String(node.value).includes(MARK) ? spot : undefined;
  if (!isMap(node) && !isSeq(node)) return undefined;
  const inFlow = node.flow === true;

  const siblings = isMap(node)
    ? Object.fromEntries(node.items.map(({ key, value }) => [String(key), isScalar(value) ? value.value : null]))
    : spot.siblings;
  for (const [index, item] of node.items.entries()) {
    const here = { ...spot, siblings, inFlow };
    const found = isPair(item)
      ? (find(item.key, { ...here, isKey: true }) ?? find(item.value, { ...here, path: [...spot.path, `${item.key}`] }))
      : find(item, { ...here, path: [...spot.path, index] });
    if (found) return found;
  }
  return undefined;
}

/** The spot between these two texts, which need not make valid YAML. There is none in a comment. */
export function spotBetween(before: string, after: string): Spot | undefined {
  const { contents } = parseDocument(before + MARK + after, { uniqueKeys: false });
  return find(contents, { path: [], isKey: false, siblings: {}, inFlow: false });
}

export function variantsIn(text: string): string[] {
  const variants = parseDocument(text, { uniqueKeys: false }).get('variants');
  return isMap(variants) ? variants.items.map(({ key }) => String(key)) : [];
}
