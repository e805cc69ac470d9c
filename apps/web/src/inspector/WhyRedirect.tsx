import type { Redirect } from '@slotscope/sim-core/view';
import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { Why } from './Why.tsx';

/** The grounds that the node recorded for its redirect, latest first. */
export function WhyRedirect({ redirect, isBrief }: { redirect: Redirect; isBrief?: boolean }): ReactElement {
  const { t } = useTranslation();
  const question = useMemo(() => ({ event: redirect }), [redirect]);
  const kind = redirect.type.replace('redirect.', '');
  return (
    <Why
      question={question}
      title={t('inspector.why-redirect', { node: redirect.node, reply: kind.toUpperCase() })}
      lead={t(`grounds.${kind}`, { slot: redirect.slot, node: redirect.node })}
      isBrief={isBrief}
    />
  );
}
