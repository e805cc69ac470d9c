import './stage.css';
import { asBelievedBy, type World } from '@slotscope/sim-core/view';
import { type ComponentType, lazy, type ReactElement, type ReactNode, type Ref, Suspense, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useChangeTime, useWorldAt } from '../player/hooks.ts';
import { useSelectedHost, useSelection } from '../player/selection.ts';
import { Guard } from '../shell/Guard.tsx';
import { type Size, useSize } from '../shell/use-size.ts';
import { arrange } from './arrange.ts';
import { BackgroundTraffic } from './BackgroundTraffic.tsx';
import { BacklogFigure } from './BacklogFigure.tsx';
import { bottomOf } from './geometry.ts';
import { Hosts } from './Hosts.tsx';
import { KeyRoute } from './KeyRoute.tsx';
import { Links } from './Links.tsx';
import { type Layout, layOut, routeBoxes } from './layout.ts';
import { type FaultMark, linkFaults, planMarks } from './link-faults.ts';
import { tagBox, tagsOf } from './NodeTag.tsx';
import { FaultMarks, Rifts } from './Rifts.tsx';
import { SceneLabels, SceneTrails } from './ScenePaths.tsx';
import { beliefCaptionBox, SlotBar } from './SlotBar.tsx';
import { HatchPattern } from './SlotRuns.tsx';
import { StageFooter } from './StageFooter.tsx';
import { useLastRequest, usePaths } from './use-paths.ts';
import { useSteady } from './use-steady.ts';

const CloseUp = lazy(async () => ({ default: (await import('../figures/CloseUp.tsx')).CloseUp }));
const Crc16Figure = lazy(async () => ({ default: (await import('./Crc16Figure.tsx')).Crc16Figure }));

/** What is on the stage and where, for whoever lets the reader act on it. */
export interface StageView {
  /** As it is, whatever the selected node believes. */
  world: World;
  layout: Layout;
  marks: readonly FaultMark[];
  /** The slot of the key that the story is about. */
  storySlot?: number;
}

interface StageProps {
  /** Goes around the drawing. */
  Frame?: ComponentType<{ view: StageView; children: ReactNode }>;
  picture?: Ref<SVGSVGElement>;
  /** A line above the footer. */
  hint?: ReactNode;
  /** More for the footer. */
  children?: ReactNode;
}

export function Stage({ children, hint, ...props }: StageProps): ReactElement {
  const { t } = useTranslation();
  const [observe, size] = useSize();
  const figure = useSelection(({ figure, figureHidden }) => (figureHidden ? null : figure));
  return (
    <section className="stage" aria-label={t('panel.stage')}>
      <div className="stage-area" ref={observe}>
        {figure ? (
          <Guard key={figure.name} failure={t('stage.close-up-failed')}>
            <CloseUp figure={figure} />
          </Guard>
        ) : (
          size.height > 0 && <Drawing size={size} {...props} />
        )}
      </div>
      <StageFooter hint={hint}>{children}</StageFooter>
    </section>
  );
}

function Drawing({ size, Frame, picture }: StageProps & { size: Size }): ReactElement {
  // Much is worded outside React, so a change of language has to render this too.
  const { t } = useTranslation();
  const timeMs = useChangeTime();
  const truth = useWorldAt(timeMs);
  const believer = truth.nodes.get(useSelectedHost() ?? '');
  const world = believer ? asBelievedBy(truth, believer) : truth;
  const crcOpen = useSelection((selection) => selection.crcOpen);
  const { key: storyKey, slot } = useLastRequest(timeMs) ?? {};
  const routed = storyKey === undefined || slot === undefined ? undefined : { key: storyKey, slot };
  const arrangement = useSteady(arrange(world));
  const layout = useMemo(() => layOut(arrangement, size), [arrangement, size]);
  const tags = tagsOf(world, believer);
  const isOnlyReplication =
    !layout.hasSlots && arrangement.sides.every(({ apps, sentinels }) => apps.length + sentinels.length === 0);

  const fixtures = useSteady([
    ...[...tags].flatMap(([host, own]) => {
      const card = layout.hosts.get(host);
      return card && !layout.tiles.has(host) ? own.map((tag) => tagBox(tag, card, layout)) : [];
    }),
    ...(layout.hasSlots ? [layout.slotBar, beliefCaptionBox(layout)] : []),
    ...(routed ? routeBoxes(layout, routed.key, routed.slot) : []),
  ]);
  const faults = useSteady(linkFaults(world, layout));
  // Marks are worded outside React, and `t` changes with the language.
  const { marks, obstacles } = useMemo(() => {
    const taken = [...fixtures, ...layout.hosts.values()];
    const marks = planMarks(faults, layout, taken);
    return { marks, obstacles: [...marks.map(({ box }) => box), ...taken] };
  }, [faults, layout, fixtures, t]);
  const paths = usePaths(layout, obstacles);

  const sheet = (
    // biome-ignore lint/a11y/noSvgWithoutTitle: the section around it has the name, and a title would be a tooltip
    <svg ref={picture} className="sheet" viewBox={`0 0 ${layout.width} ${layout.height}`} fontSize={layout.fontSize}>
      <HatchPattern />
      <Links world={world} layout={layout} />
      <Rifts layout={layout} marks={marks} />
      {isOnlyReplication && layout.tiles.size === 0 && <BacklogFigure layout={layout} />}
      {!crcOpen && <SceneTrails paths={paths} />}
      {layout.hasSlots && <SlotBar world={world} layout={layout} />}
      <Hosts world={world} layout={layout} tags={tags} storyKey={storyKey} />
      {routed && <KeyRoute world={world} layout={layout} routed={routed} />}
      <FaultMarks layout={layout} marks={marks} />
      {!crcOpen && <SceneLabels paths={paths} />}
    </svg>
  );
  const { width, height, scale, scrolls } = layout;
  return (
    <div
      className={layout.compact ? 'drawing compact' : 'drawing'}
      style={scrolls ? { width: Math.floor(width * scale), height: Math.floor(height * scale) } : undefined}
    >
      <BackgroundTraffic layout={layout} />
      {Frame ? <Frame view={{ world: truth, layout, marks, storySlot: slot }}>{sheet}</Frame> : sheet}
      {routed && crcOpen && (
        <Suspense>
          <Crc16Figure key={routed.key} routedKey={routed.key} top={(bottomOf(layout.slotBar) + 12) * scale} />
        </Suspense>
      )}
    </div>
  );
}
