import type { ReactElement, ReactNode } from 'react';
import { useStore } from 'zustand';
import { useMessages } from '../i18n/index.ts';
import { Guard } from '../shell/Guard.tsx';
import { WithCode } from '../wording/WithCode.tsx';
import { Controls } from './Controls.tsx';
import { carry } from './carried.ts';
import { useInternalsMessages } from './catalogue.ts';
import { History } from './History.tsx';
import { stopsAhead } from './plan.ts';
import { Stepper } from './Stepper.tsx';
import type { Session } from './session.ts';
import { useStepping } from './stepping.ts';
import { Tour } from './Tour.tsx';

/** One figure, with all that drives it. */
export function Bench({ session, origin }: { session: Session; origin?: ReactNode }): ReactElement {
  const t = useInternalsMessages();
  const { name, figure } = session;
  const words = useMessages(`internals-${name}`, figure.messages);
  const { plan, replay, frame, isBusy } = useStore(session.store);
  const shown = replay?.frames[frame];
  useStepping(session);
  return (
    <main className="bench" aria-busy={isBusy}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <section className="bench-guide" tabIndex={0} aria-labelledby="bench-title">
        <h1 id="bench-title">{words('title')}</h1>
        {!plan.tour && origin}
        {!plan.tour && (
          <p className="bench-lead">
            <WithCode>{words('lead')}</WithCode>
          </p>
        )}
        <Tour session={session} words={words} />
      </section>
      <div className="bench-work">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
        <section className="bench-drawing" tabIndex={0} aria-label={t('drawing')}>
          <Guard subject={shown} failure={t('not-drawn')}>
            {shown && (
              <figure.Drawing
                {...shown}
                zoom={plan.zoom}
                onZoom={(zoom) => session.zoomTo(zoom)}
                onAct={(...moves) => session.act(moves)}
                onCarry={(to, key) => carry(to, session.lend(key))}
                stopsAhead={stopsAhead(figure, plan.tour)}
                t={words}
              />
            )}
          </Guard>
        </section>
        <Stepper session={session} words={words} />
        <Controls session={session} words={words} />
      </div>
      <History session={session} words={words} />
    </main>
  );
}
