import './links.css';
import type { ReactElement } from 'react';
import { useCoarseTime } from '../../player/hooks.ts';
import { useSandbox } from '../../sandbox/store.ts';
import { usePage } from '../../shell/page.ts';
import { perObject } from '../../shell/per-object.ts';
import { fingerprintOf, hrefOfKey } from './address.ts';
import { useFromRunMessages } from './messages.ts';

const sourceOf = perObject(({ text }: { text: string }) => ({ work: fingerprintOf(text) }));

/** Leads to the figure of a key as a node holds it at the moment on show. Only the sandbox's work can be found again. */
export function KeyLink({ node, name }: { node: string; name: string }): ReactElement | null {
  const t = useFromRunMessages();
  const source = useSandbox(sourceOf);
  const atMs = useCoarseTime();
  if (usePage() !== 'sandbox') return null;
  const label = t('link.label', { name, node });
  return (
    <a className="key-link" href={hrefOfKey({ source, node, name, atMs })} aria-label={label} title={label}>
      <span>{t('link.text')}</span> →
    </a>
  );
}
