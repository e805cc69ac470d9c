import type { Completion } from '@codemirror/autocomplete';
import type { Scenario } from '@slotscope/sim-core';
import { EVENT_FIELDS, nodeNames, SETTING_NAMES, settingDefault } from '@slotscope/sim-core/share';
import i18next from 'i18next';
import eventsPage from '../../../../docs/events.md?raw';
import { EVENT_HINTS, KEY_HINTS, KIND_NAMES } from './chinese-hints.ts';
import { type Path, type Spot, spotBetween } from './outline.ts';
import { describe, formsAt, type Schema } from './schema.ts';

type NameKind = 'node' | 'app' | 'host' | 'step' | 'store';

/** The keys of a step or an expectation whose values name something. The schema says only that they are text. */
const NAMED_BY: Record<NameKind, readonly string[]> = {
  node: ['node', 'replicaOf'],
  app: ['app', 'launch'],
  host: ['crash', 'restart', 'freeze', 'thaw', 'skew', 'partition', 'cut', 'heal', 'slow', 'from', 'to'],
  step: ['step'],
  store: ['store', 'read', 'write'],
};

/** From the rows of the manual's tables, which begin with the events' names and end with when they happen. */
const EVENT_MEANINGS = new Map(
  [...eventsPage.matchAll(/^\|([^|]+)\|.*\| (.+) \|$/gm)].flatMap(([, names = '', meaning]) =>
    (names.match(/[\w.-]+/g) ?? []).map((name) => [name, meaning]),
  ),
);

const plain = (markdown: string | undefined): string | undefined =>
  markdown?.replace(/\[(.+?)\]\(.+?\)/g, '$1').replaceAll('`', '');

/** The Setup panel's words for a setting, where it has some. */
function hintFor(setting: string): string | undefined {
  const key = `setting.${setting}`;
  return i18next.exists(key) ? i18next.t(key) : undefined;
}

const isChinese = (): boolean => i18next.language === 'zh';

function keyHint(path: Path, key: string, schema: Schema): string | undefined {
  const english = plain(describe(schema));
  const parent = path.findLast((part) => typeof part === 'string');
  return english && isChinese() ? (KEY_HINTS[`${parent}.${key}`] ?? KEY_HINTS[key]) : english;
}

function eventHint(type: string): string | undefined {
  return isChinese() ? EVENT_HINTS[type] : plain(EVENT_MEANINGS.get(type));
}

function namesOf(kind: NameKind, { topology, apps, stores, steps }: Scenario): Completion[] {
  const joined = steps.flatMap((step) => (step.action === 'join' ? step.host : []));
  const names = {
    node: [...nodeNames(topology), ...joined],
    app: apps.map(({ name }) => name),
    store: stores.map(({ path }) => path),
    step: steps.map(({ id }) => id).filter((id) => !id.startsWith('#')),
  };
  const kinds = kind === 'host' ? (['node', 'app'] as const) : [kind];
  return kinds.flatMap((one) => names[one].map((label) => ({ label, detail: isChinese() ? KIND_NAMES[one] : one })));
}

function eventFields({ event }: Spot['siblings']): Record<string, string | { values: readonly string[] }> {
  return Object.entries(EVENT_FIELDS).find(([type]) => type === event)?.[1] ?? {};
}

function keysAt(path: Path, siblings: Spot['siblings'], scenario: Scenario): Completion[] {
  const last = path.at(-1);
  const keys: Completion[] = [
    ...formsAt(path).flatMap(({ properties = {} }) =>
      Object.entries(properties).map(([label, schema]) => ({
        label,
        info: (last === 'client' && hintFor(label)) || keyHint(path, label, schema),
      })),
    ),
    ...Object.keys(eventFields(siblings)).map((label) => ({ label, detail: `${siblings.event}` })),
    ...(last === 'config'
      ? SETTING_NAMES.map((label) => ({ label, detail: settingDefault(label) || '""', info: hintFor(label) }))
      : []),
    ...((last === 'nodes' && path.length === 1) || last === 'weights' ? namesOf('node', scenario) : []),
  ];
  return keys.filter(({ label }) => !Object.hasOwn(siblings, label));
}

function valuesAt(path: Path, siblings: Spot['siblings'], scenario: Scenario): Completion[] {
  const key = path.findLast((part) => typeof part === 'string') ?? '';
  const field = eventFields(siblings)[key];
  const takesName = field || formsAt(path).some((form) => form.type === 'string' && !form.const);
  const kind = Object.entries(NAMED_BY).find(([kind, keys]) => (field ? field === kind : keys.includes(key)))?.[0];
  const isToggle = path.at(-2) === 'config' && /^(yes|no)$/.test(settingDefault(key) ?? '');
  const choices = [
    ...formsAt(path).flatMap((form) => form.enum ?? form.const ?? (form.type === 'boolean' ? [true, false] : [])),
    ...(typeof field === 'object' ? field.values : []),
    ...(isToggle ? ['yes', 'no'] : []),
  ].map(String);
  return [
    ...choices.map((label) => ({ label, info: key === 'event' ? eventHint(label) : undefined })),
    ...(kind && takesName ? namesOf(path.includes('migrate') ? 'node' : (kind as NameKind), scenario) : []),
  ];
}

/** What may be typed between these two texts. Names come from `scenario`. */
export function suggest(before: string, after: string, scenario: Scenario): Completion[] {
  const spot = spotBetween(before, after);
  if (!spot) return [];
  // A variant has the keys of a scenario.
  const path = spot.path[0] === 'variants' && spot.path.length > 1 ? spot.path.slice(2) : spot.path;
  const asKey = (key: Completion): Completion => ({ ...key, apply: /^ *:/.test(after) ? key.label : `${key.label}: ` });
  if (spot.isKey) return keysAt(path, spot.siblings, scenario).map(asKey);
  // A word alone on its line, or after a dash, reads as a value until it gets its colon.
  const mayOpenMap = !spot.inFlow && /(^|\n)[ -]*$/.test(before.slice(-200));
  return [...(mayOpenMap ? keysAt(path, {}, scenario).map(asKey) : []), ...valuesAt(path, spot.siblings, scenario)];
}
