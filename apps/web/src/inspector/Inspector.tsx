import './inspector.css';
import './why.css';
import { type ReactElement, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoarseTime, useRecording, useWorldAt } from '../player/hooks.ts';
import { useSelectedHost, useSelection } from '../player/selection.ts';
import { usePlayer } from '../player/store.ts';
import { flightOf } from '../wording/event.ts';
import { AppInspector } from './AppInspector.tsx';
import { goBack, useInquiry } from './inquiry.ts';
import { MessageInspector } from './MessageInspector.tsx';
import { NodeInspector } from './NodeInspector.tsx';
import { EventInspector, StateInspector, ViolationInspector } from './subjects.tsx';

export function Inspector(): ReactElement {
  const { t } = useTranslation();
  const panel = useRef<HTMLElement>(null);
  const depth = useInquiry(({ trail }) => trail.length);
  useEffect(
    () => useSelection.subscribe((now, before) => now.selection !== before.selection && panel.current?.scrollTo(0, 0)),
    [],
  );
  useEffect(
    () =>
      useInquiry.subscribe((now, before) => {
        // The button that was pressed is about to go, and would take the focus with it.
        if (now.trail === before.trail || !panel.current?.contains(document.activeElement)) return;
        panel.current.focus();
        panel.current.scrollTo(0, 0);
      }),
    [],
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section ref={panel} className="inspector" aria-label={t('panel.inspector')} tabIndex={0}>
      {depth > 0 && (
        <button type="button" className="more way-back" onClick={goBack}>
          ‹ {t('why.back')}
        </button>
      )}
      <Selected />
    </section>
  );
}

/** What lies past the horizon is not shown, even if a link selects it. */
function Selected(): ReactElement {
  const { history, flights, result } = useRecording();
  const question = useInquiry((inquiry) => inquiry.question);
  const selection = useSelection((chosen) => chosen.selection);
  const horizonMs = usePlayer((player) => player.horizonMs);
  if (question) return <StateInspector question={question} />;
  if (!selection || 'host' in selection) return <HostInspector />;
  if ('violation' in selection) {
    const violation = result.violations[selection.violation];
    return violation && violation.at <= horizonMs ? <ViolationInspector violation={violation} /> : <HostInspector />;
  }
  const event = history.events['event' in selection ? selection.event : selection.message];
  if (!event || event.at > horizonMs) return <HostInspector />;
  const flight = flightOf(event, flights);
  return flight ? <MessageInspector flight={flight} /> : <EventInspector event={event} />;
}

function HostInspector(): ReactElement {
  const { t } = useTranslation();
  const timeMs = useCoarseTime();
  const world = useWorldAt(timeMs);
  const [firstHost = ''] = [...world.apps.keys(), ...world.nodes.keys()];
  const host = useSelectedHost() ?? firstHost;
  const [app, node] = [world.apps.get(host), world.nodes.get(host)];
  if (app) return <AppInspector world={world} app={app} />;
  if (node) return <NodeInspector key={host} world={world} node={node} timeMs={timeMs} />;
  return <p className="muted">{t('inspector.empty')}</p>;
}
