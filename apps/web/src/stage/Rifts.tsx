import { range } from 'd3-array';
import type { ReactElement } from 'react';
import { centreOf, pathOf, translate } from './geometry.ts';
import type { Layout } from './layout.ts';
import { type FaultMark, SIGN_WIDTH } from './link-faults.ts';

const TOOTH = { length: 12, depth: 4 };
const SIGNS = { cut: 'M-8 3l4-6 4 6 4-6 4 6', slow: 'M-4-4.5h8l-8 9h8z' };

/** A torn edge along the x axis, centred on the origin. */
function tear(length: number): string {
  const points = range(-length / 2, length / 2 + 1, TOOTH.length);
  return `M${points.map((x, index) => `${x} ${index % 2 ? TOOTH.depth : -TOOTH.depth}`).join('L')}`;
}

const toneOf = ({ fault }: FaultMark): string => (fault?.latencyMs === undefined ? 'broken' : 'between');

/** A partition as a tear down the stage, and any other faulty link as a dotted line. These run under the cards and the slot bar. */
export function Rifts({ layout, marks }: { layout: Layout; marks: readonly FaultMark[] }): ReactElement {
  const { riftsX, height } = layout;
  return (
    <g>
      {riftsX.map((x) => (
        <path
          key={x}
          className="rift broken"
          data-testid="rift"
          d={tear(height)}
          transform={`${translate({ x, y: height / 2 })} rotate(90)`}
        />
      ))}
      {marks.map(
        (mark) =>
          mark.curve && <path key={mark.text} className={`faulty-link ${toneOf(mark)}`} d={pathOf(mark.curve)} />,
      )}
    </g>
  );
}

/** What is wrong with each faulty link: a tear for a cut, an hourglass for a slow one. */
export function FaultMarks({ layout, marks }: { layout: Layout; marks: readonly FaultMark[] }): ReactElement[] {
  const signWidth = layout.fontSize * SIGN_WIDTH;
  return marks.map((mark) => {
    const { box, text, fault } = mark;
    const kind = fault?.latencyMs === undefined ? 'cut' : 'slow';
    const { y } = centreOf(box);
    return (
      <g key={text} className={`fault-mark ${toneOf(mark)}`} data-testid={kind}>
        <rect rx={5} {...box} />
        <path d={SIGNS[kind]} transform={translate({ x: box.x + signWidth * 0.55, y })} />
        <text className="small" x={box.x + signWidth} y={y}>
          {text}
        </text>
      </g>
    );
  });
}
