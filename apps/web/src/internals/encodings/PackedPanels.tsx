import type { Encodings } from '@slotscope/sim-core/internals';
import type { ReactElement } from 'react';
import type { Mark } from '../parts/ByteStrip.tsx';
import { PackedBytes } from './PackedBytes.tsx';
import { Overview, Panel } from './Panel.tsx';
import type { Props, Step } from './props.ts';

const NAMES = ['listpack', 'ziplist'] as const;

/** What the step does to any of the entries from `first` up to `end`. */
function markOf(name: (typeof NAMES)[number], step: Step | null, first: number, end: number): Mark {
  const changed = (index: number, count: number): Mark =>
    count > 0 && first < index + count && end > index ? 'changed' : undefined;
  if (name === 'ziplist') {
    return step?.kind === 'zip-insert' || step?.kind === 'zip-prevlen' ? changed(step.index, 1) : undefined;
  }
  if (step?.kind === 'scan') return step.index < 0 || first <= step.index ? 'visited' : undefined;
  return step?.kind === 'splice' ? changed(step.index, step.addedCount) : undefined;
}

export function PackedPanels({ view, step, onZoom, t }: Props & { view: Encodings.ListpackView }): ReactElement[] {
  return NAMES.map((name) => (
    <Panel
      key={name}
      name={name}
      bytes={view[name].byteLength}
      t={t}
      overview={
        <Overview
          span={view[name].span}
          markOf={(first, end) => markOf(name, step, first, end)}
          onChoose={(index) => onZoom({ index })}
          t={t}
        />
      }
    >
      <PackedBytes
        name={name}
        packed={view[name]}
        isPaired
        markOf={(index) => markOf(name, step, index, index + 1)}
        onOpen={(index, byte) => onZoom({ index, byte })}
        t={t}
      />
    </Panel>
  ));
}
