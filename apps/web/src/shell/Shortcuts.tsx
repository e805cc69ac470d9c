import { Popover } from 'radix-ui';
import { Fragment, type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { seek, stepEvent, togglePlaying } from '../player/store.ts';
import { usePage } from './page.ts';

const SHORTCUTS = [
  { key: ' ', shown: 'Space', name: 'play' },
  { key: 'ArrowLeft', shown: '←', name: 'back' },
  { key: 'ArrowRight', shown: '→', name: 'forward' },
  { key: 'Home', shown: 'Home', name: 'start' },
  { key: 'End', shown: 'End', name: 'end' },
] as const;

export type Stepping = Record<(typeof SHORTCUTS)[number]['name'], () => void>;

const PLAYER: Stepping = {
  play: togglePlaying,
  back: () => stepEvent('back'),
  forward: () => stepEvent('forward'),
  start: () => seek(0),
  end: () => seek(Number.POSITIVE_INFINITY),
};

/** These are listened for by the parts that they belong to. */
const SANDBOX_KEYS = [
  { shown: 'Ctrl Z', name: 'undo' },
  { shown: 'Ctrl Y', name: 'redo' },
  { shown: 'M', name: 'host-menu' },
];

const TYPED_IN = 'input, select, textarea, [contenteditable]';

export function isTypedIn({ target }: KeyboardEvent): boolean {
  return (target as Element).closest(TYPED_IN) !== null;
}

/** Whether the focused control has its own use for the key. */
function isTaken({ target, key, defaultPrevented, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const controls = key === ' ' ? `${TYPED_IN}, button, summary, [role=button]` : TYPED_IN;
  return (
    defaultPrevented || ctrlKey || metaKey || altKey || Boolean((target as Element).closest(`${controls}, [role=menu]`))
  );
}

/** The player's keys, and the card that lists them. A page with steps of its own gives `stepping`. */
export function Shortcuts({ stepping }: { stepping?: Stepping }): ReactElement {
  const { t } = useTranslation();
  const page = usePage();
  const [open, setOpen] = useState(false);
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const toggleCard = (): void => setOpen((wasOpen) => !wasOpen);
      const name = SHORTCUTS.find(({ key }) => key === event.key)?.name;
      const act = event.key === '?' ? toggleCard : name && (stepping ?? PLAYER)[name];
      if (!act || isTaken(event)) return;
      event.preventDefault();
      act();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [stepping]);
  return (
    <Popover.Root open={open} onOpenChange={setOpen}>
      <Popover.Trigger className="button square keys-button" aria-label={t('keys.title')}>
        ?
      </Popover.Trigger>
      <Popover.Content className="popover" align="end" sideOffset={8} collisionPadding={8} aria-label={t('keys.title')}>
        <dl className="shortcuts">
          {[...SHORTCUTS, ...(page === 'sandbox' ? SANDBOX_KEYS : [])].map(({ shown, name }) => (
            <Fragment key={name}>
              <dt>
                <kbd>{shown}</kbd>
              </dt>
              <dd>{t(stepping ? `keys.step.${name}` : `keys.${name}`)}</dd>
            </Fragment>
          ))}
        </dl>
      </Popover.Content>
    </Popover.Root>
  );
}
