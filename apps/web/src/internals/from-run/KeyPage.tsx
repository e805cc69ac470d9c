import './origin.css';
import type { TakenKey, Taking } from '@slotscope/sim-core/internals';
import { type ReactElement, useEffect, useState } from 'react';
import { perObject } from '../../shell/per-object.ts';
import { formatMoment } from '../../wording/format.ts';
import { FigureSheet } from '../FigureSheet.tsx';
import type { Guest } from '../guest.ts';
import { type KeyAddress, parseKeyAddress } from './address.ts';
import { FIGURE_OF_ENCODING, fetchKey, type Problem } from './fetch-key.ts';
import { useFromRunMessages } from './messages.ts';
import { Origin, shortName, WayBack } from './Origin.tsx';

type Outcome = Taking | Problem | Error;

const isTaking = (outcome: Outcome | undefined): outcome is Taking => typeof outcome === 'object' && 'taken' in outcome;

const guestOf = perObject((taken: TakenKey): Guest => ({ key: taken.key, type: taken.type, taken, opening: [] }));

/** A reader who comes back to it waits for no run, and finds the figure as they left it. */
let latest: { query: string; taking: Taking } | undefined;

/** The figure of a key from a run. Give it `query` as its React key too. */
export function KeyPage({ query }: { query: string }): ReactElement {
  const t = useFromRunMessages();
  const [address] = useState(() => parseKeyAddress(query));
  const outcome = useTaking(query, address);
  const figure = isTaking(outcome) && FIGURE_OF_ENCODING[outcome.taken.encoding];
  // The trace does not know a key's encoding, so only now can the address name the figure.
  useEffect(() => void (figure && location.replace(`#/internals/${figure}?${query}`)), [figure, query]);
  if (address && figure) {
    const origin = <Origin address={address} taking={outcome} />;
    return <FigureSheet name={figure} guest={guestOf(outcome.taken)} origin={origin} />;
  }
  const place = address && { node: address.node, name: shortName(address.name), moment: formatMoment(address.atMs) };
  return (
    <main className="notice key-notice">
      {outcome === undefined ? (
        <p className="muted" role="status">
          {t('playing', { ...place })}
        </p>
      ) : (
        <p role="alert">{outcome instanceof Error ? outcome.message : t(`problem.${outcome}`, { ...place })}</p>
      )}
      <WayBack source={address?.source} />
    </main>
  );
}

function useTaking(query: string, address: KeyAddress | undefined): Outcome | undefined {
  const [outcome, setOutcome] = useState<Outcome | undefined>(latest?.query === query ? latest.taking : undefined);
  useEffect(() => {
    if (!address || outcome) return;
    const leaving = new AbortController();
    void fetchKey(address, leaving.signal)
      .catch((error: Error) => error)
      .then((fetched) => {
        if (leaving.signal.aborted) return;
        if (isTaking(fetched)) latest = { query, taking: fetched };
        setOutcome(fetched);
      });
    return () => leaving.abort();
  }, [query, address, outcome]);
  return address ? outcome : 'bad-address';
}
