import { DropdownMenu } from 'radix-ui';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useIsWhole } from '../player/hooks.ts';
import { Icon } from '../shell/Icon.tsx';

const loadFiles = (): Promise<typeof import('./files.ts')> => import('./files.ts');

async function openFile(file: File | undefined): Promise<void> {
  if (file) await (await loadFiles()).importFile(file);
}

export function FileMenu(): ReactElement {
  const { t } = useTranslation();
  const isWhole = useIsWhole();
  const picker = useRef<HTMLInputElement>(null);
  const actions = {
    open: () => picker.current?.click(),
    'save-scenario': async () => (await loadFiles()).exportScenario(),
    'save-trace': async () => (await loadFiles()).exportTrace(),
  };
  return (
    <>
      <DropdownMenu.Root modal={false}>
        <DropdownMenu.Trigger className="button" disabled={!isWhole}>
          <Icon shape="file" />
          <span className="share-label">{t('share.file.menu')}</span>
        </DropdownMenu.Trigger>
        <DropdownMenu.Content className="popover" align="end" sideOffset={8} collisionPadding={8}>
          {Object.entries(actions).map(([name, action]) => (
            <DropdownMenu.Item key={name} className="menu-item" onSelect={action}>
              {t(`share.file.${name}`)}
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Root>
      <input
        ref={picker}
        type="file"
        hidden
        data-testid="import"
        onChange={({ target }) => {
          void openFile(target.files?.[0]);
          // Otherwise choosing the same file again, once it is mended, is no change.
          target.value = '';
        }}
      />
      <DropZone />
    </>
  );
}

/** Covers the page while a file is over it, so that no field beneath takes the drop. */
function DropZone(): ReactElement | null {
  const { t } = useTranslation();
  const [isOver, setIsOver] = useState(false);
  useEffect(() => {
    const onEnter = ({ dataTransfer }: DragEvent): void => setIsOver(dataTransfer?.types.includes('Files') ?? false);
    addEventListener('dragenter', onEnter);
    return () => removeEventListener('dragenter', onEnter);
  }, []);
  if (!isOver) return null;
  return (
    <div
      className="drop-zone"
      aria-hidden="true"
      onDragOver={(event) => event.preventDefault()}
      onDragLeave={() => setIsOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setIsOver(false);
        void openFile(event.dataTransfer.files[0]);
      }}
    >
      {t('share.file.drop')}
    </div>
  );
}
