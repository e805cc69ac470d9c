import type { Moment } from '@slotscope/sim-core/share';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useDraft } from '../editor/draft.ts';
import { useScenario } from '../sandbox/store.ts';
import { formatMoment } from '../wording/format.ts';
import { addressOf } from './address.ts';
import { CopyField } from './CopyField.tsx';
import { presentMoment } from './moment.ts';
import { describeRefusal } from './refusal.ts';

function iframeFor(moment: Moment, title: string): string {
  const escaped = title.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
  const look = 'width="100%" height="480" style="max-width: 900px; border: 1px solid #8884; border-radius: 8px"';
  return `<iframe src="${addressOf(moment, 'embed')}" title="${escaped}" ${look} loading="lazy"></iframe>`;
}

export function ShareCard(): ReactElement {
  const { t } = useTranslation();
  const { title } = useScenario();
  const hasDraft = useDraft(({ draft }) => draft !== null);
  const [moment] = useState(presentMoment);
  try {
    return (
      <>
        <p>{t('share.intro', { moment: formatMoment(moment.atMs) })}</p>
        {hasDraft && <p className="between">{t('share.without-draft')}</p>}
        <CopyField kind="link" text={addressOf(moment, 's')} />
        <CopyField kind="embed" text={iframeFor(moment, title || 'Slotscope')} />
      </>
    );
  } catch (error) {
    return <p role="alert">{describeRefusal('new-link', error)()}</p>;
  }
}
