import type { World } from '@slotscope/sim-core/view';
import { range } from 'd3-array';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { hostName } from '../wording/format.ts';
import { centreOf, translate } from './geometry.ts';
import type { Layout } from './layout.ts';

const TOOTH = { length: 12, depth: 4 };

/** A torn edge along the x axis, centred on the origin. */
function tear(length: number): string {
  const points = range(-length / 2, length / 2 + 1, TOOTH.length);
  return `M${points.map((x, index) => `${x} ${index % 2 ? TOOTH.depth : -TOOTH.depth}`).join('L')}`;
}

/** A partition as a tear down the stage, and any other cut as a tear in front of the lower of its two hosts. */
export function Rifts({ world, layout }: { world: World; layout: Layout }): ReactElement {
  const { t } = useTranslation();
  const { hosts, riftsX, height } = layout;
  const sideOf = (name: string): number => riftsX.filter((x) => x < (hosts.get(name)?.x ?? 0)).length;
  const cuts = world.cuts
    .filter(({ from, to }) => sideOf(from) === sideOf(to))
    // A cut both ways is drawn once.
    .filter(({ from, to }, index, all) => !all.slice(0, index).some((cut) => cut.from === to && cut.to === from));
  return (
    <g className="broken">
      {riftsX.map((x) => (
        <path
          key={x}
          className="rift"
          data-testid="rift"
          d={tear(height)}
          transform={`${translate({ x, y: height / 2 })} rotate(90)`}
        />
      ))}
      {cuts.map(({ from, to }) => {
        const [upper = from, lower = to] = [from, to].sort((a, b) => (hosts.get(a)?.y ?? 0) - (hosts.get(b)?.y ?? 0));
        const box = hosts.get(lower);
        return (
          box && (
            <g
              key={`${from} ${to}`}
              data-testid="cut"
              transform={translate({ x: centreOf(box).x, y: box.y - layout.rowGap * 0.45 })}
            >
              <path className="rift" d={tear(box.width * 0.4)} />
              <text className="small" x={box.width * 0.2 + 8}>
                {t('stage.cut', { from: hostName(upper) })}
              </text>
            </g>
          )
        );
      })}
    </g>
  );
}
