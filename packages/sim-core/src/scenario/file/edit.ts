import { Document, isCollection } from 'yaml';
import { resolveScenario } from './choose.ts';
import { parseScenario } from './document.ts';
import { addStep, removeStep } from './edit-steps.ts';
import { fitToHosts } from './fit.ts';
import { Source } from './source.ts';
import { isRecord } from './values.ts';
import { applyVariant } from './variant.ts';
import { layOutAsYaml, removeAt, setAt, toText, writeOutAliases } from './yaml-tree.ts';

export type ScenarioEdit =
  | { addStep: Record<string, unknown> }
  /** Its position, from 0. What refers to the step goes with it. */
  | { removeStep: number }
  /** An undefined `value` removes the key. */
  | { set: readonly (string | number)[]; value: unknown }
  /** Drops what names a host that is gone, and shortens a run that is too long for its cluster. */
  | { fit: true }
  /** Makes that variant the scenario itself. */
  | { variant: string };

/**
 * Changes a file's text, and keeps its comments. JSON comes back as YAML, and aliases written out.
 * Throws a `ScenarioError` if the text cannot be read or has no such variant. The result has yet to be checked.
 */
export function editScenario(text: string, edits: readonly ScenarioEdit[]): string {
  return edits.reduce((edited, edit) => toText(applyEdit(edited, edit)), text);
}

function applyEdit(text: string, edit: ScenarioEdit): Document {
  if ('variant' in edit) return variantOf(text, edit.variant);
  const { document, data } = new Source(text);
  // What is not a map has no keys to change, and this throws the reason.
  if (!isRecord(data)) parseScenario(text);
  writeOutAliases(document);
  if (isCollection(document.contents) && document.contents.flow) layOutAsYaml(document);
  if ('addStep' in edit) addStep(document, edit.addStep);
  else if ('removeStep' in edit) removeStep(document, edit.removeStep);
  else if ('fit' in edit) fitToHosts(document);
  else if (edit.value === undefined) removeAt(document, edit.set);
  else setAt(document, edit.set, edit.value);
  return document;
}

function variantOf(text: string, variant: string): Document {
  // This throws if there is none of that name.
  resolveScenario(parseScenario(text), { variant });
  const { variants, ...shared } = new Source(text).data as { variants: Record<string, Record<string, unknown>> };
  const document = new Document(applyVariant(shared, variants[variant] ?? {}).data, { aliasDuplicateObjects: false });
  layOutAsYaml(document);
  return document;
}
