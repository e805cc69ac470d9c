import { acceptCompletion, autocompletion, type CompletionSource } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { bracketMatching, HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, linter } from '@codemirror/lint';
import type { Extension, Text } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { Scenario, ScenarioProblem } from '@slotscope/sim-core';
import { wordProblem } from '../i18n/simulator.ts';
import { checkScenario } from '../simulation/check.ts';
import { suggest } from './suggestions.ts';

const CHECK_AFTER_MS = 300;
const WORD = /[\p{L}\p{N}_.$][\p{L}\p{N}_.$-]*/u;

const colours = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), color: 'var(--shard-0)' },
  { tag: tags.string, color: 'var(--good)' },
  { tag: [tags.comment, tags.separator, tags.brace, tags.squareBracket, tags.punctuation], color: 'var(--muted)' },
  { tag: [tags.labelName, tags.typeName, tags.keyword], color: 'var(--shard-2)' },
]);

export function offsetOf(doc: Text, { line, column }: ScenarioProblem): number {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return Math.min(from + column - 1, to);
}

function toDiagnostic(doc: Text, problem: ScenarioProblem): Diagnostic {
  const from = offsetOf(doc, problem);
  const [token = ''] = /^[^\s,}\]]*/.exec(doc.sliceString(from, doc.lineAt(from).to)) ?? [];
  // The tooltip is worded when it opens, by when the language may be another.
  const renderMessage = (): Node => document.createTextNode(wordProblem(problem).message);
  return { from, to: from + token.length, severity: 'error', message: problem.message, renderMessage };
}

interface Wiring {
  /** Gives the names to suggest, until the text has been checked. */
  scenario: Scenario;
  onApply(): void;
  onProblems(problems: ScenarioProblem[]): void;
}

/** Tab is bound only while suggestions are open, so it never traps the focus. */
export function scenarioEditing({ scenario, onApply, onProblems }: Wiring): Extension {
  let lastValid = scenario;
  const complete: CompletionSource = (context) => {
    const word = context.matchBefore(WORD);
    if (!word && !context.explicit && !context.matchBefore(/: /)) return null;
    const from = word?.from ?? context.pos;
    const options = suggest(context.state.sliceDoc(0, from), context.state.sliceDoc(context.pos), lastValid);
    return { from, options, validFor: /^[\p{L}\p{N}_.$-]*$/u };
  };
  const check = async (view: EditorView): Promise<Diagnostic[]> => {
    const { doc } = view.state;
    const checked = await checkScenario(doc.toString());
    if ('scenario' in checked) lastValid = checked.scenario;
    const problems = 'problems' in checked ? checked.problems : [];
    if (view.state.doc === doc) onProblems(problems);
    return problems.map((problem) => toDiagnostic(doc, problem));
  };
  const apply = (): boolean => {
    onApply();
    return true;
  };
  return [
    keymap.of([
      { key: 'Ctrl-Enter', run: apply },
      { key: 'Cmd-Enter', run: apply },
      { key: 'Tab', run: acceptCompletion },
      ...defaultKeymap,
      ...historyKeymap,
    ]),
    yaml(),
    history(),
    lineNumbers(),
    highlightActiveLine(),
    bracketMatching(),
    EditorView.lineWrapping,
    syntaxHighlighting(colours),
    autocompletion({ override: [complete], icons: false }),
    linter(check, { delay: CHECK_AFTER_MS }),
  ];
}
