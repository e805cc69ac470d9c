import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { keepBranch, open } from '../sandbox/changes.ts';
import { type Branch, useSandbox, useScenario } from '../sandbox/store.ts';
import { Icon } from '../shell/Icon.tsx';
import { describeDifferences } from './differences.ts';
import { useBranchScenario } from './use-branch-run.ts';

const MOST_PHRASES = 3;

function drop(branch: Branch): void {
  useSandbox.setState(({ branches }) => ({ branches: branches.filter((other) => other !== branch) }));
}

/** The branch and the present change places. */
async function switchTo(branch: Branch): Promise<void> {
  const left = useSandbox.getState().text;
  if (!(await open(branch.text))) return;
  keepBranch(left);
  drop(branch);
}

interface BranchListProps {
  compared: Branch;
  onChoose(branch: Branch): void;
}

export function BranchList({ compared, onChoose }: BranchListProps): ReactElement {
  const { t } = useTranslation();
  const branches = useSandbox((sandbox) => sandbox.branches);
  return (
    <ul className="branch-list" aria-label={t('compare.branches')}>
      {branches.toReversed().map((branch) => (
        <BranchRow key={branch.text} branch={branch} compared={compared} onChoose={onChoose} />
      ))}
    </ul>
  );
}

function BranchRow({ branch, compared, onChoose }: BranchListProps & { branch: Branch }): ReactElement {
  const { t } = useTranslation();
  const present = useScenario();
  const isPresent = useSandbox(({ text }) => text === branch.text);
  const scenario = useBranchScenario(branch.text);
  const phrases = scenario ? describeDifferences(present, scenario) : ['…'];
  const more = phrases.length > MOST_PHRASES ? [t('compare.more', { number: phrases.length - MOST_PHRASES })] : [];
  const name = t('compare.branch', { id: branch.id });
  return (
    <li>
      <button
        type="button"
        className="branch-name"
        aria-pressed={branch === compared}
        title={phrases.join('\n')}
        onClick={() => onChoose(branch)}
      >
        <b>{name}</b> {[...phrases.slice(0, MOST_PHRASES), ...more].join(t('compare.and')) || t('compare.same')}
      </button>
      <button
        type="button"
        className="button"
        aria-label={t('compare.switch-to', { name })}
        disabled={isPresent}
        onClick={() => switchTo(branch)}
      >
        {t('compare.switch')}
      </button>
      <button
        type="button"
        className="button quiet square"
        aria-label={t('compare.drop', { name })}
        title={t('compare.drop', { name })}
        onClick={() => drop(branch)}
      >
        <Icon shape="close" />
      </button>
    </li>
  );
}
