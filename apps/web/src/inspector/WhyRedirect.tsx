import type { Redirect } from '@slotscope/sim-core/view';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useRecording } from '../player/hooks.ts';
import { Causes } from './Causes.tsx';
import { Section } from './parts.tsx';

/** The grounds that the node recorded for its redirect, latest first. */
export function WhyRedirect({ redirect }: { redirect: Redirect }): ReactElement {
  const { t } = useTranslation();
  const { events } = useRecording().history;
  const kind = redirect.type.replace('redirect.', '');
  const grounds = redirect.grounds.toSorted((a, b) => b - a).flatMap((id) => events[id] ?? []);
  return (
    <Section title={t('inspector.why-redirect', { node: redirect.node, reply: kind.toUpperCase() })}>
      <p>{t(`grounds.${kind}`, { slot: redirect.slot, node: redirect.node })}</p>
      <Causes events={grounds} />
    </Section>
  );
}
