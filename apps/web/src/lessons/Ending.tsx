import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Narration } from './Narration.tsx';
import { hrefOf, LONGEST_KEY, type Route } from './route.ts';

/** What follows a lesson's last step: its twists, and the short answer. */
export function Ending({ route }: { route: Route }): ReactElement {
  const { t } = useTranslation();
  const { lesson, seed } = route;
  const twists = lesson.twists.filter(({ id, typedKey }) => typedKey !== undefined || id !== route.twist);
  return (
    <>
      {twists.length > 0 && (
        <section className="twists">
          <h2 className="eyebrow">{t('lesson.twists', { count: twists.length })}</h2>
          {twists.map(({ id, typedKey }) => {
            const label = t(`${lesson.folder}:twists.${id}`);
            return typedKey === undefined ? (
              <a key={id} className="option" href={hrefOf({ lesson, twist: id, seed })}>
                {label}
              </a>
            ) : (
              <KeyForm key={id} label={label} route={{ ...route, twist: id }} />
            );
          })}
        </section>
      )}
      <section className="short-answer">
        <h2 className="eyebrow">{t('lesson.interview')}</h2>
        <Narration folder={lesson.folder} message="answer" />
      </section>
    </>
  );
}

function KeyForm({ label, route }: { label: string; route: Route }): ReactElement {
  const { t } = useTranslation();
  const [key, setKey] = useState(route.key ?? '');
  return (
    <form
      className="key-form"
      onSubmit={(event) => {
        event.preventDefault();
        location.hash = hrefOf({ ...route, key });
      }}
    >
      <input
        className="field"
        aria-label={label}
        placeholder={label}
        value={key}
        maxLength={LONGEST_KEY}
        autoCapitalize="off"
        spellCheck={false}
        onChange={({ target }) => setKey(target.value)}
      />
      <button type="submit" className="button">
        {t('lesson.route-key')}
      </button>
    </form>
  );
}
