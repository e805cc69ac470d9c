import type { Value } from '../say.ts';
import { LESSONS } from './lessons.ts';
import { OUTCOMES } from './outcomes.ts';
import { PROBLEMS } from './problems.ts';
import { TERMS } from './terms.ts';

const CATALOGUE = { ...TERMS, ...PROBLEMS, ...OUTCOMES, ...LESSONS };

export type Catalogue = typeof CATALOGUE;
export type Term = keyof typeof TERMS;

export function inChinese(value: Value): string {
  if (typeof value !== 'object') return `${value}`;
  if (!('id' in value)) {
    const items = value.map(inChinese);
    return items.length < 2 ? items.join('') : `${items.slice(0, -1).join('、')} 或 ${items.at(-1)}`;
  }
  const entry: string | ((...texts: string[]) => string) = CATALOGUE[value.id];
  return typeof entry === 'string' ? entry : entry(...value.values.map(inChinese));
}
