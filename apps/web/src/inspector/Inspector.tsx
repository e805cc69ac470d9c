import './inspector.css';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCoarseTime, useRecording, useWorldAt } from '../player/hooks.ts';
import { useSelectedHost, useSelectedMessage } from '../player/selection.ts';
import { flightById } from '../wording/event.ts';
import { AppInspector } from './AppInspector.tsx';
import { MessageInspector } from './MessageInspector.tsx';
import { NodeInspector } from './NodeInspector.tsx';

export function Inspector(): ReactElement {
  const { t } = useTranslation();
  const timeMs = useCoarseTime();
  const world = useWorldAt(timeMs);
  const flight = flightById(useRecording().flights, useSelectedMessage() ?? -1);
  const [firstHost = ''] = [...world.apps.keys(), ...world.nodes.keys()];
  const host = useSelectedHost() ?? firstHost;
  const [app, node] = [world.apps.get(host), world.nodes.get(host)];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section className="inspector" aria-label={t('panel.inspector')} tabIndex={0}>
      {flight ? (
        <MessageInspector flight={flight} />
      ) : app ? (
        <AppInspector world={world} app={app} />
      ) : (
        node && <NodeInspector world={world} node={node} timeMs={timeMs} />
      )}
    </section>
  );
}
