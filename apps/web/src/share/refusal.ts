import { FormatError, LINK_LIMITS, TRACE_LIMIT_BYTES } from '@slotscope/sim-core/share';
import { t } from 'i18next';
import type { Words } from '../i18n/words.ts';

const LIMITS = {
  characters: LINK_LIMITS.characters.toLocaleString('en'),
  linkMegabytes: LINK_LIMITS.inflatedBytes / 1e6,
  traceMegabytes: TRACE_LIMIT_BYTES / 1e6,
};

/** A `FormatError` in the reader's words. Any other error is a fault, and is thrown on. */
export function describeRefusal(subject: 'link' | 'new-link' | 'trace' | 'new-trace', error: unknown): Words {
  if (!(error instanceof FormatError)) throw error;
  return () => t(`share.${subject}.${error.cause}`, { ...LIMITS, ...error.versions });
}
