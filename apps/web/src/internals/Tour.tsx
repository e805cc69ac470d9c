import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { WithCode } from '../wording/WithCode.tsx';
import { useInternalsMessages } from './catalogue.ts';
import type { PartProps } from './part-props.ts';

/** The one primary button takes the reader from the start to the end, so it keeps the focus all the way. */
export function Tour({ session, words }: PartProps): ReactElement {
  const t = useInternalsMessages();
  const { t: common } = useTranslation();
  const { plan, answer } = useStore(session.store);
  const [pick, setPick] = useState<{ place: unknown; option: string }>();
  const { tour: place } = plan;
  const stops = session.figure.tour;
  const stop = place && stops[place.stop];
  const picked = pick?.place === place ? pick?.option : undefined;
  const say = (part: string): ReactElement => <WithCode>{words(`tour.${stop?.id}.${part}`)}</WithCode>;

  const onward = (): [label: string, act: (() => void) | undefined] => {
    if (!place) return [t('tour.start', { count: stops.length }), () => session.goToStop(0)];
    if (place.isAsking) return [common('lesson.run'), picked === undefined ? undefined : () => session.predict(picked)];
    if (place.stop === stops.length - 1) return [t('tour.finish'), () => session.leaveTour()];
    return [common('lesson.next'), () => session.goToStop(place.stop + 1)];
  };
  const [label, act] = onward();

  return (
    <div className="bench-tour">
      <div aria-live="polite">
        {place && stop && (
          <>
            <div
              className="progress"
              role="img"
              aria-label={t('tour.place', { stop: place.stop + 1, of: stops.length })}
            >
              {stops.map(({ id }, index) => (
                <span key={id} className={index <= place.stop ? 'done' : undefined} />
              ))}
            </div>
            <div className="narration">
              <p>{say('text')}</p>
            </div>
            {place.isAsking && (
              <div role="radiogroup" aria-labelledby="tour-question">
                <h2 className="eyebrow">{common('lesson.predict')}</h2>
                <p id="tour-question" className="question">
                  {say('question')}
                </p>
                {stop.prediction?.options.map((option) => (
                  <label key={option} className="option">
                    <input
                      type="radio"
                      name="tour"
                      checked={picked === option}
                      onChange={() => setPick({ place, option })}
                    />
                    {say(`options.${option}`)}
                  </label>
                ))}
              </div>
            )}
            {answer !== undefined && (
              <section className={`verdict ${answer === place.chosen ? 'right' : 'wrong'}`}>
                <h2>{common(answer === place.chosen ? 'lesson.right' : 'lesson.wrong')}</h2>
                <div className="narration">
                  <p>
                    <strong>{say(`options.${answer}`)}</strong>
                  </p>
                  <p>{say('answer')}</p>
                </div>
              </section>
            )}
          </>
        )}
      </div>
      <div className="bench-row">
        {place && (
          <button
            type="button"
            className="button"
            disabled={place.stop === 0}
            onClick={() => session.goToStop(place.stop - 1)}
          >
            {common('lesson.back')}
          </button>
        )}
        <button type="button" className="button primary" aria-disabled={!act} onClick={act}>
          {label}
        </button>
        {place && (
          <button type="button" className="button quiet" onClick={() => session.leaveTour()}>
            {t('tour.leave')}
          </button>
        )}
      </div>
    </div>
  );
}
