import './export.css';
import { DropdownMenu } from 'radix-ui';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { usePlayer } from '../player/store.ts';
import { Icon } from '../shell/Icon.tsx';
import { formatMoment } from '../wording/format.ts';
import type { Saving } from './save-picture.ts';

interface PictureExportProps {
  /** Goes into the file's name. */
  name: string;
  /** The drawing to save. It needs a viewBox. */
  picture(): SVGSVGElement | null;
  /** Written beside the title. By default, the moment on show. */
  note?(): string;
  /** Shown at the top of the menu, and mounted until the picture is saved. */
  children?: ReactNode;
}

export function PictureExport({ name, picture, note, children }: PictureExportProps): ReactElement {
  const { t } = useTranslation();
  const [state, setState] = useState<'closed' | 'open' | 'failed'>('closed');
  const save = async (format: Saving['format']): Promise<void> => {
    const { savePicture } = await import('./save-picture.ts');
    const drawing = picture();
    const moment = formatMoment(usePlayer.getState().timeMs);
    if (drawing) await savePicture(drawing, { name, format, note: note?.() ?? moment });
  };
  return (
    <DropdownMenu.Root
      modal={false}
      open={state !== 'closed'}
      onOpenChange={(isOpen) => setState(isOpen ? 'open' : 'closed')}
    >
      <DropdownMenu.Trigger
        className="button quiet square picture-export"
        aria-label={t('picture.save')}
        title={t('picture.save')}
      >
        <Icon shape="picture" />
      </DropdownMenu.Trigger>
      <DropdownMenu.Content className="popover picture-menu" align="end" sideOffset={6} collisionPadding={8}>
        {children}
        {(['svg', 'png'] as const).map((format) => (
          <DropdownMenu.Item
            key={format}
            className="menu-item"
            onSelect={(event) => {
              event.preventDefault();
              save(format).then(
                () => setState('closed'),
                () => setState('failed'),
              );
            }}
          >
            {t(`picture.${format}`)}
          </DropdownMenu.Item>
        ))}
        {state === 'failed' && (
          <p className="broken" aria-live="assertive">
            {t('picture.failed')}
          </p>
        )}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}
