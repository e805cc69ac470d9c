import './compare.css';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useIsWhole } from '../player/hooks.ts';
import { keepBranch } from '../sandbox/changes.ts';
import { type Branch, useSandbox } from '../sandbox/store.ts';
import { BranchList } from './BranchList.tsx';
import { Comparison, MODES } from './Comparison.tsx';

/** The futures that were left behind, and one of them beside the present. */
export function Compare(): ReactElement {
  const { t } = useTranslation();
  const isWhole = useIsWhole();
  const branches = useSandbox((sandbox) => sandbox.branches);
  const newest = branches.at(-1);
  const [choice, setChoice] = useState<Record<'branch' | 'newest', Branch>>();
  const [mode, setMode] = useState<(typeof MODES)[number]>('stories');
  const [attempt, setAttempt] = useState(0);
  if (!newest) {
    return (
      <section className="compare no-branch" aria-label={t('sandbox.view.compare')}>
        <b>{t('compare.none')}</b>
        <p className="muted">{t('compare.how')}</p>
        <KeepButton />
      </section>
    );
  }
  // A choice lasts until another branch is kept.
  const branch = choice?.newest === newest && branches.includes(choice.branch) ? choice.branch : newest;
  return (
    <section className="compare" aria-label={t('sandbox.view.compare')}>
      <BranchList compared={branch} onChoose={(chosen) => setChoice({ branch: chosen, newest })} />
      {isWhole && (
        <Comparison
          key={`${attempt} ${branch.text}`}
          branch={branch}
          mode={mode}
          onRetry={() => setAttempt(attempt + 1)}
        />
      )}
      <div className="compare-footer">
        {MODES.map((name) => (
          <button key={name} type="button" className="mode" aria-pressed={name === mode} onClick={() => setMode(name)}>
            {t(`compare.mode.${name}`)}
          </button>
        ))}
        <KeepButton />
      </div>
    </section>
  );
}

function KeepButton(): ReactElement {
  const { t } = useTranslation();
  const isKept = useSandbox(({ branches, text }) => branches.some((branch) => branch.text === text));
  return (
    <button type="button" className="button" disabled={isKept} onClick={() => keepBranch(useSandbox.getState().text)}>
      {t('compare.keep')}
    </button>
  );
}
