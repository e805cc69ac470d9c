import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { queryOf } from '../../lessons/classroom.ts';
import { TableHead } from '../../shell/TableHead.tsx';
import glossary from './glossary.yaml';
import { searchTerms, type Term } from './search.ts';
import { listAt, useReferenceMessages } from './words.ts';

const TERMS = glossary as Term[];

export function Glossary(): ReactElement {
  const t = useReferenceMessages();
  const { language } = useTranslation().i18n;
  const [query, setQuery] = useState(() => queryOf(location.hash).get('q') ?? '');
  const found = searchTerms(TERMS, query);
  const search = (q: string): void => {
    setQuery(q);
    history.replaceState(null, '', `#/course/glossary${q && `?${new URLSearchParams({ q })}`}`);
  };
  const name = t('glossary.search');
  return (
    <>
      <h1>{t('glossary.title')}</h1>
      <div className="course-row">
        <input
          className="field glossary-search"
          type="search"
          aria-label={name}
          placeholder={name}
          value={query}
          onChange={({ target }) => search(target.value)}
        />
        <span className="muted" role="status">
          {found.length > 0 ? t('glossary.found', { found: found.length, of: TERMS.length }) : t('glossary.none')}
        </span>
      </div>
      <table className="course-table glossary">
        <TableHead columns={listAt(t, 'glossary.columns')} />
        <tbody>
          {found.map(({ lesson, figure, en, zh }) => (
            <tr key={en.name}>
              <th scope="row" lang="en">
                {en.name}
              </th>
              <th scope="row" lang="zh-Hans">
                {zh.name}
              </th>
              <td>{(language === 'zh' ? zh : en).meaning}</td>
              <td>
                {figure ? (
                  <a href={`#/internals/${figure}`}>{t('glossary.figure')}</a>
                ) : (
                  <a href={`#/lesson/${lesson}`}>{t('lesson', { number: lesson })}</a>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
