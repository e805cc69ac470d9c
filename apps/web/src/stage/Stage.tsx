import './stage.css';
import { asBelievedBy, type Flight, type Scene } from '@slotscope/sim-core/view';
import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useChangeTime, useRecording, useScene, useWorldAt } from '../player/hooks.ts';
import { useSelectedHost, useSelectedMessage, useSelection } from '../player/selection.ts';
import { usePlayer } from '../player/store.ts';
import { type Size, useSize } from '../shell/use-size.ts';
import { flightById } from '../wording/event.ts';
import { AppCard } from './AppCard.tsx';
import { BackgroundTraffic } from './BackgroundTraffic.tsx';
import { BacklogFigure } from './BacklogFigure.tsx';
import { Crc16Figure } from './Crc16Figure.tsx';
import { planPaths } from './flight-paths.ts';
import { type Box, bottomOf } from './geometry.ts';
import { KeyRoute } from './KeyRoute.tsx';
import { Links } from './Links.tsx';
import { layOut, routeBoxes } from './layout.ts';
import { NodeCard } from './NodeCard.tsx';
import { tagBoxes } from './NodeTag.tsx';
import { Rifts } from './Rifts.tsx';
import { SceneLabels, SceneTrails } from './ScenePaths.tsx';
import { beliefCaptionBox, SlotBar } from './SlotBar.tsx';
import { HatchPattern } from './SlotRuns.tsx';
import { StageFooter } from './StageFooter.tsx';

export function Stage(): ReactElement {
  const { t } = useTranslation();
  const [observe, size] = useSize();
  return (
    <section className="stage" aria-label={t('panel.stage')}>
      <div className="stage-area" ref={observe}>
        {size.height > 0 && <Drawing size={size} />}
      </div>
      <StageFooter />
    </section>
  );
}

function Drawing({ size }: { size: Size }): ReactElement {
  // The labels are worded outside React, so a change of language has to render this too.
  useTranslation();
  const timeMs = useChangeTime();
  const truth = useWorldAt(timeMs);
  const believer = truth.nodes.get(useSelectedHost() ?? '');
  const world = believer ? asBelievedBy(truth, believer) : truth;
  const { hiddenTraffic, crcOpen } = useSelection();
  const { key: storyKey, slot } = useLastRequest(timeMs) ?? {};
  const routed = storyKey === undefined || slot === undefined ? undefined : { key: storyKey, slot };
  const layout = layOut(world, size);

  const obstacles = [
    ...layout.hosts.values(),
    ...tagBoxes(world, believer, layout),
    ...(layout.hasSlots ? [layout.slotBar, beliefCaptionBox(layout)] : []),
    ...(routed ? routeBoxes(layout, routed.key, routed.slot) : []),
  ];
  const planned = planPaths(useFlightsInFocus(useScene()), layout, obstacles);
  const sent = usePlayer((player) => planned.filter(({ flight }) => flight.sentAt <= player.timeMs).length);
  const paths = planned
    .slice(planned[sent - 1]?.firstShown, sent)
    .filter(({ flight }) => !hiddenTraffic.includes(flight.traffic));

  return (
    <div className={layout.compact ? 'drawing compact' : 'drawing'}>
      <BackgroundTraffic layout={layout} size={size} />
      {/* biome-ignore lint/a11y/noSvgWithoutTitle: the section around it has the name, and a title would be a tooltip */}
      <svg viewBox={`0 0 ${layout.width} ${layout.height}`} fontSize={layout.fontSize}>
        <HatchPattern />
        <Links world={world} layout={layout} />
        {layout.hasSlots && <SlotBar world={world} layout={layout} />}
        {!layout.hasSlots && world.apps.size === 0 && <BacklogFigure layout={layout} />}
        <Rifts world={world} layout={layout} />
        {!crcOpen && <SceneTrails paths={paths} />}
        {[...world.apps.keys(), ...world.nodes.keys()].map((name) => {
          const box = layout.hosts.get(name) as Box;
          const [app, node] = [world.apps.get(name), world.nodes.get(name)];
          if (app) return <AppCard key={name} world={world} app={app} box={box} layout={layout} />;
          return (
            node && <NodeCard key={name} world={world} node={node} box={box} layout={layout} storyKey={storyKey} />
          );
        })}
        {routed && <KeyRoute world={world} layout={layout} routed={routed} />}
        {!crcOpen && <SceneLabels paths={paths} />}
      </svg>
      {routed && crcOpen && (
        <Crc16Figure
          key={routed.key}
          routedKey={routed.key}
          top={((bottomOf(layout.slotBar) + 12) * size.height) / layout.height}
        />
      )}
    </div>
  );
}

/** The request for the key that an app last asked about. */
function useLastRequest(timeMs: number): Flight['request'] {
  const { flights } = useRecording();
  return useMemo(() => {
    const hasKey = ({ request, traffic }: Flight): boolean => request?.key !== undefined && traffic !== 'pubsub';
    return flights.findLast((flight) => flight.sentAt <= timeMs && hasKey(flight))?.request;
  }, [flights, timeMs]);
}

/** The scene's messages, unless the reader has picked one from the background since it ended. */
function useFlightsInFocus(scene: Scene | undefined): readonly Flight[] {
  const picked = flightById(useRecording().flights, useSelectedMessage() ?? -1);
  const isSent = usePlayer(({ timeMs }) => picked !== undefined && picked.sentAt <= timeMs);
  return picked && isSent && !picked.inFocus && picked.sentAt >= (scene?.startMs ?? 0)
    ? [picked]
    : (scene?.flights ?? []);
}
