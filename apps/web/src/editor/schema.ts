import scenarioSchema from '../../../../scenarios/scenario.schema.json';
import type { Path } from './outline.ts';

/** As much of JSON Schema as the scenario's uses. */
export interface Schema {
  type?: string | string[];
  description?: string;
  enum?: unknown[];
  const?: unknown;
  anyOf?: Schema[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  allOf?: Schema[];
  $ref?: string;
}

const DEFINITIONS = scenarioSchema.definitions as Record<string, Schema>;

/** The entries of `do` nest, so the schema gives their form by reference. */
function alternativesOf(schema: Schema): Schema[] {
  const referred = DEFINITIONS[schema.$ref?.split('/').at(-1) ?? ''];
  if (referred) return [referred];
  return (schema.anyOf ?? schema.allOf)?.flatMap(alternativesOf) ?? [schema];
}

export function describe(schema: Schema): string | undefined {
  return schema.description ?? alternativesOf(schema).find(({ description }) => description)?.description;
}

function childOf({ items, properties = {}, additionalProperties }: Schema, key: string | number): Schema | undefined {
  if (typeof key === 'number') return items;
  if (Object.hasOwn(properties, key)) return properties[key];
  return typeof additionalProperties === 'object' ? additionalProperties : undefined;
}

/** Each form that the value at `path` may take. */
export function formsAt(path: Path): Schema[] {
  return path.reduce<Schema[]>(
    (forms, key) => forms.flatMap((form) => childOf(form, key) ?? []).flatMap(alternativesOf),
    [scenarioSchema as Schema],
  );
}
