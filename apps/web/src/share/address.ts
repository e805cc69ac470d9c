import { encodeLink, type LinkPage, type Moment } from '@slotscope/sim-core/share';

/** Throws a `FormatError` if the scenario is too large for a link. */
export function addressOf(moment: Moment, page: LinkPage): string {
  return new URL(encodeLink(moment, page), location.origin + location.pathname).href;
}
