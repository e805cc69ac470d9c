import './share.css';
import { Popover } from 'radix-ui';
import { lazy, type ReactElement, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { useIsWhole } from '../player/hooks.ts';
import { usePlayer } from '../player/store.ts';
import { edit } from '../sandbox/changes.ts';
import { Icon } from '../shell/Icon.tsx';
import { SeedField } from '../shell/SeedField.tsx';
import { FileMenu } from './FileMenu.tsx';

const ShareCard = lazy(async () => ({ default: (await import('./ShareCard.tsx')).ShareCard }));

export function ShareBar(): ReactElement {
  const { t } = useTranslation();
  const isWhole = useIsWhole();
  return (
    <div className="share-bar">
      <SeedField largest={Number.MAX_SAFE_INTEGER} onChoose={(seed) => void edit([{ set: ['seed'], value: seed }])} />
      <FileMenu />
      <Popover.Root onOpenChange={(isOpen) => isOpen && usePlayer.setState({ playing: false })}>
        <Popover.Trigger className="button" disabled={!isWhole}>
          <Icon shape="share" />
          <span className="share-label">{t('share.name')}</span>
        </Popover.Trigger>
        <Popover.Content
          className="popover share-card"
          align="end"
          sideOffset={8}
          collisionPadding={8}
          aria-label={t('share.name')}
        >
          <Suspense fallback={<p className="muted">{t('loading')}</p>}>
            <ShareCard />
          </Suspense>
        </Popover.Content>
      </Popover.Root>
    </div>
  );
}
