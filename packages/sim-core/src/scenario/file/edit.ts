import { Document, isCollection, isSeq, parseDocument } from 'yaml';
import { Source } from './source.ts';
import { applyVariant } from './variant.ts';

export type ScenarioEdit =
  | { addStep: Record<string, unknown> }
  /** Its position, from 0. */
  | { removeStep: number }
  /** An undefined `value` removes the key. */
  | { set: readonly (string | number)[]; value: unknown }
  /** Makes that variant the scenario itself. */
  | { variant: string };

/** Changes a valid file's text, and keeps its comments. The result has yet to be checked. */
export function editScenario(text: string, edits: readonly ScenarioEdit[]): string {
  return edits.reduce((edited, edit) => applyEdit(edited, edit).toString({ lineWidth: 0 }), text);
}

function applyEdit(text: string, edit: ScenarioEdit): Document {
  if ('variant' in edit) {
    const { variants, ...shared } = new Source(text).data as { variants: Record<string, Record<string, unknown>> };
    return new Document(applyVariant(shared, variants[edit.variant] ?? {}).data);
  }
  const document: Document = parseDocument(text);
  if ('addStep' in edit) {
    if (!isSeq(document.get('steps'))) document.set('steps', document.createNode([]));
    document.addIn(['steps'], document.createNode(edit.addStep, { flow: true }));
  } else if ('removeStep' in edit) document.deleteIn(['steps', edit.removeStep]);
  else if (edit.value !== undefined) document.setIn(edit.set, edit.value);
  else if (isCollection(document.getIn(edit.set.slice(0, -1), true))) document.deleteIn(edit.set);
  return document;
}
