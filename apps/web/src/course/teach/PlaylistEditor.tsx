import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useWords } from '../../i18n/index.ts';
import type { Route } from '../../lessons/route.ts';
import { CopyField } from '../../share/CopyField.tsx';
import { Icon } from '../../shell/Icon.tsx';
import { encodePlaylist, hrefInList, itemOf, runsOf } from '../playlist.ts';
import { RUNS } from '../runs.ts';
import { OUTLINE_WORDS, useCourseMessages, useRunTitle } from '../words.ts';
import { ListActions, ListTrouble } from './PlaylistPage.tsx';

const numberOf = ({ lesson }: Route): string => (lesson.shelf === 'lessons' ? `${lesson.number}` : '▶');

export function PlaylistEditor({ list }: { list: string | null }): ReactElement {
  const t = useCourseMessages();
  const titleOf = useRunTitle();
  const [runs, setRuns] = useState(() => runsOf(list ?? ''));
  const change = (changed: Route[]): void => {
    setRuns(changed);
    // The address is where the work is kept, so a reload or Back finds it.
    history.replaceState(
      null,
      '',
      changed.length > 0 ? hrefInList('teach', encodePlaylist(changed)) : '#/course/teach',
    );
  };
  const toggle = (run: Route): void =>
    change(runs.includes(run) ? runs.filter((other) => other !== run) : [...runs, run]);
  const move = (run: Route, to: number): void => {
    if (runs[to]) change(runs.filter((other) => other !== run).toSpliced(to, 0, run));
  };
  const link = new URL(hrefInList('playlist', encodePlaylist(runs)), location.href).href;
  return (
    <>
      {list !== null && <ListTrouble list={list} />}
      <div className="playlist-editor">
        <Choices chosen={runs} onToggle={toggle} />
        <div>
          {runs.length === 0 && <p className="muted">{t('playlist.pick')}</p>}
          <ol className="playlist-order">
            {runs.map((run, index) => {
              const title = titleOf(run);
              return (
                <li key={itemOf(run)}>
                  <span className="lesson-number mono muted">{numberOf(run)}</span>
                  <span>{title}</span>
                  <Tool
                    shape="up"
                    name={t('playlist.up', { title })}
                    isIdle={index === 0}
                    onUse={() => move(run, index - 1)}
                  />
                  <Tool
                    shape="down"
                    name={t('playlist.down', { title })}
                    isIdle={run === runs.at(-1)}
                    onUse={() => move(run, index + 1)}
                  />
                  <Tool shape="close" name={t('playlist.remove', { title })} onUse={() => toggle(run)} />
                </li>
              );
            })}
          </ol>
          {runs.length > 0 && <CopyField key={link} kind="link" label={t('playlist.link')} text={link} />}
          <ListActions runs={runs} />
        </div>
      </div>
    </>
  );
}

function Choices({ chosen, onToggle }: { chosen: readonly Route[]; onToggle(run: Route): void }): ReactElement {
  const { t } = useTranslation();
  const outline = useWords(OUTLINE_WORDS);
  const titleOf = useRunTitle();
  const headingOf = ({ lesson }: Route): string =>
    lesson.shelf === 'lessons' ? `part.${lesson.part}` : 'header.gallery';
  return (
    <div className="playlist-choices">
      {[...new Set(RUNS.map(headingOf))].map((heading) => (
        <fieldset key={heading}>
          <legend className="eyebrow">{t(heading)}</legend>
          {RUNS.filter((run) => headingOf(run) === heading).map((run) => (
            <label key={itemOf(run)} className={run.twist && 'twist'}>
              <input type="checkbox" checked={chosen.includes(run)} onChange={() => onToggle(run)} />
              {run.twist
                ? t('lesson.twist-name', { name: outline(`${run.lesson.folder}.twists.${run.twist}`) })
                : `${numberOf(run)} ${titleOf(run)}`}
            </label>
          ))}
        </fieldset>
      ))}
    </div>
  );
}

interface ToolProps {
  shape: 'up' | 'down' | 'close';
  name: string;
  /** Not `disabled`, which would drop the focus when an item reaches the end. */
  isIdle?: boolean;
  onUse(): void;
}

function Tool({ shape, name, isIdle, onUse }: ToolProps): ReactElement {
  return (
    <button
      type="button"
      className="button quiet square"
      aria-label={name}
      title={name}
      aria-disabled={isIdle}
      onClick={onUse}
    >
      <Icon shape={shape} />
    </button>
  );
}
