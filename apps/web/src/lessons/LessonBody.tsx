import { type ReactElement, type ReactNode, useCallback, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { reducedMotion } from '../player/playback.ts';
import { Icon } from '../shell/Icon.tsx';

/** Less than a line out of view is not worth a press. */
const SLACK_PX = 14;

/** A step's words. While some are out of view a button says so, since a prediction's options may be among them. */
export function LessonBody({ children }: { children: ReactNode }): ReactElement {
  const { t } = useTranslation();
  const body = useRef<HTMLDivElement>(null);
  const [hasMore, setHasMore] = useState(false);
  const watchEnd = useCallback((end: HTMLElement) => {
    const observer = new IntersectionObserver((entries) => setHasMore(!entries.at(-1)?.isIntersecting), {
      root: end.parentElement,
      rootMargin: `${SLACK_PX}px`,
    });
    observer.observe(end);
    return () => observer.disconnect();
  }, []);
  const scrollOn = (): void =>
    body.current?.scrollBy({
      top: body.current.clientHeight * 0.7,
      behavior: reducedMotion.matches ? 'instant' : 'smooth',
    });
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div className="lesson-body" ref={body} tabIndex={0}>
        {children}
        <span className="lesson-end" ref={watchEnd} />
      </div>
      <div className="more-below">
        {hasMore && (
          <button type="button" tabIndex={-1} onClick={scrollOn}>
            {t('lesson.more')} <Icon shape="down" />
          </button>
        )}
      </div>
    </>
  );
}
