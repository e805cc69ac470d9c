import type { StagedStep } from '@slotscope/sim-core/lesson';
import { formatDuration } from '../wording/format.ts';

export type Values = StagedStep['values'];

export function fillValues(text: string, values: Values): string {
  return text.replace(/\{\{(\w+)\}\}/g, (placeholder, name: string) => {
    const value = Object.hasOwn(values, name) ? values[name] : undefined;
    if (value === undefined) return placeholder;
    return typeof value === 'string' ? value : formatDuration(value.ms);
  });
}
