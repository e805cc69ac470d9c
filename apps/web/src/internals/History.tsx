import type { Exchange } from '@slotscope/sim-core/internals';
import type { TFunction } from 'i18next';
import { Fragment, type ReactElement, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { Icon } from '../shell/Icon.tsx';
import { WithCode } from '../wording/WithCode.tsx';
import { useInternalsMessages } from './catalogue.ts';
import type { Move } from './figure.ts';
import type { PartProps } from './part-props.ts';
import { canUndo, type Entry } from './plan.ts';

/** Of a longer entry only the first moves, the last, and the first error are listed. */
const MOST_MOVES_LISTED = 4;

/** What was done and what Redis answered. Any entry can be put on show again. */
export function History({ session, words }: PartProps): ReactElement {
  const t = useInternalsMessages();
  const { t: common } = useTranslation();
  const { plan, replay } = useStore(session.store);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const item = list.current?.children[plan.shown];
    if (list.current && item instanceof HTMLElement) keepInView(list.current, item);
  }, [plan]);
  return (
    <section className="bench-history" aria-labelledby="bench-history">
      <div className="bench-row">
        <h2 id="bench-history" className="eyebrow">
          {t('history')}
        </h2>
        <button type="button" className="button quiet" disabled={!canUndo(plan)} onClick={() => session.undo()}>
          <Icon shape="undo" /> {common('keys.undo')}
        </button>
        <button type="button" className="button quiet" disabled={Boolean(plan.tour)} onClick={() => session.reset()}>
          {t('reset')}
        </button>
      </div>
      {plan.entries.every(({ moves }) => moves.length === 0) && <p className="muted">{t('no-history')}</p>}
      <ol ref={list} aria-live="polite">
        {plan.entries.map((entry, index) => (
          <li key={index} hidden={entry.moves.length === 0}>
            <button type="button" aria-current={index === plan.shown} onClick={() => session.visit(index)}>
              <Moves entry={entry} exchanges={replay?.exchanges[index] ?? []} words={words} />
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** `scrollIntoView` would move the page too, and on a phone take the drawing out of sight. */
function keepInView(list: HTMLElement, { offsetTop, offsetHeight }: HTMLElement): void {
  list.scrollTop = Math.min(offsetTop, Math.max(list.scrollTop, offsetTop + offsetHeight - list.clientHeight));
}

function Moves({ entry, exchanges, words }: { entry: Entry; exchanges: Exchange[]; words: TFunction }): ReactElement {
  const t = useInternalsMessages();
  const { moves, button, given } = entry;
  const heading = button ? words(`buttons.${button}`) : given === 'opening' && t('opening');
  const isLong = moves.length > MOST_MOVES_LISTED;
  const firstError = exchanges.findIndex(({ isError }) => isError);
  const listed = [...moves.keys()].filter((index) => !isLong || [0, firstError, moves.length - 1].includes(index));
  return (
    <>
      {heading && (
        <strong>
          <WithCode>{heading}</WithCode>
        </strong>
      )}
      {listed.map((index, place) => {
        const { command, lines = [], linesLeftOut = 0, isError, rescue } = exchanges[index] ?? {};
        const skipped = index - (listed[place - 1] ?? -1) - 1;
        return (
          <Fragment key={index}>
            {skipped > 0 && <span className="muted">{t('more-moves', { count: skipped })}</span>}
            {command !== undefined && <span className="bench-command mono">{command}</span>}
            {command === undefined && !button && <span>{pressName(moves[index], words)}</span>}
            {lines.length > 0 && (
              <span className={`bench-reply mono ${isError ? 'broken' : 'muted'}`}>{lines.join('\n')}</span>
            )}
            {linesLeftOut > 0 && <span className="muted">{t('more-lines', { count: linesLeftOut })}</span>}
            {rescue && <span className="between">{t(`rescue.${rescue}`)}</span>}
          </Fragment>
        );
      })}
    </>
  );
}

function pressName(move: Move | undefined, words: TFunction): ReactElement | undefined {
  if (typeof move !== 'object' || !('press' in move)) return undefined;
  return <WithCode>{words([`presses.${move.press}`, `buttons.${move.press}`], { value: move.value })}</WithCode>;
}
