import './editor.css';
import { Compartment, EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { ScenarioProblem } from '@slotscope/sim-core';
import { type ReactElement, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { wordProblem } from '../i18n/simulator.ts';
import { edit, open } from '../sandbox/changes.ts';
import { useSandbox, useScenario } from '../sandbox/store.ts';
import { useDraft } from './draft.ts';
import { offsetOf, scenarioEditing } from './extensions.ts';
import { variantsIn } from './outline.ts';

const wording = new Compartment();

/** As CodeMirror holds it. */
const withPlainBreaks = (text: string): string => text.replace(/\r\n?/g, '\n');

function keepDraft(typed: string): void {
  const { text } = useSandbox.getState();
  useDraft.setState(({ draft }) => ({
    draft: typed === withPlainBreaks(text) ? null : { text: typed, base: draft?.base ?? text },
  }));
}

async function applyDraft(): Promise<void> {
  const applied = useDraft.getState().draft?.text;
  if (applied === undefined || !(await open(applied))) return;
  // What was typed during the run is still a draft.
  useDraft.setState(({ draft }) => ({ draft: draft && draft.text !== applied ? { ...draft, base: applied } : null }));
}

export function Editor(): ReactElement {
  const { t } = useTranslation();
  const scenario = useScenario();
  const text = useSandbox((sandbox) => sandbox.text);
  const draft = useDraft((store) => store.draft);
  const shown = draft?.text ?? withPlainBreaks(text);
  const [problems, setProblems] = useState<ScenarioProblem[]>([]);
  const [view, setView] = useState<EditorView>();
  const parent = useRef<HTMLDivElement>(null);

  const createView = useEffectEvent(
    () =>
      new EditorView({
        parent: parent.current ?? undefined,
        doc: shown,
        extensions: [
          scenarioEditing({ scenario, onApply: applyDraft, onProblems: setProblems }),
          wording.of([]),
          EditorView.updateListener.of(({ docChanged, state }) => docChanged && keepDraft(state.doc.toString())),
        ],
      }),
  );
  useEffect(() => {
    const created = createView();
    setView(created);
    return () => created.destroy();
  }, []);
  useEffect(() => {
    const label = EditorView.contentAttributes.of({ 'aria-label': t('editor.label'), tabindex: '0' });
    const phrases = EditorState.phrases.of({ Completions: t('editor.suggestions') });
    view?.dispatch({ effects: wording.reconfigure([label, phrases]) });
  }, [view, t]);
  useEffect(() => {
    if (!view || useDraft.getState().draft || view.state.doc.toString() === shown) return;
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: shown } });
  }, [view, shown]);

  const goTo = (problem: ScenarioProblem): void => {
    view?.dispatch({ selection: { anchor: offsetOf(view.state.doc, problem) }, scrollIntoView: true });
    view?.focus();
  };
  return (
    <div className="editor">
      <div className="editor-bar">
        <button type="button" className="button primary" disabled={!draft} onClick={applyDraft}>
          {t('editor.apply')}
        </button>
        <button type="button" className="button" disabled={!draft} onClick={() => useDraft.setState({ draft: null })}>
          {t('editor.discard')}
        </button>
        <span className="editor-hint muted">{t(draft ? 'editor.drafting' : 'editor.hint')}</span>
        <VariantChoice text={text} disabled={draft !== null} />
      </div>
      {draft && draft.base !== text && (
        <p className="editor-note between" role="status">
          {t('editor.outdated')}
        </p>
      )}
      <div className="editor-text" ref={parent} />
      <ul className="editor-problems" aria-label={t('editor.problems')} aria-live="polite">
        {problems.map((problem) => (
          <li key={JSON.stringify(problem)}>
            <button type="button" className="broken" onClick={() => goTo(problem)}>
              {t('sandbox.flaw', wordProblem(problem))}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

function VariantChoice({ text, disabled }: { text: string; disabled: boolean }): ReactElement | null {
  const { t } = useTranslation();
  const names = useMemo(() => variantsIn(text), [text]);
  if (names.length === 0) return null;
  return (
    <select
      className="field"
      aria-label={t('editor.variant')}
      title={t('editor.variant-hint')}
      value=""
      disabled={disabled}
      onChange={({ target }) => edit([{ variant: target.value }])}
    >
      <option value="" disabled>
        {t('editor.variant')}
      </option>
      {names.map((name) => (
        <option key={name} value={name}>
          {name}
        </option>
      ))}
    </select>
  );
}
