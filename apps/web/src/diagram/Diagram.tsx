import './diagram.css';
import { type ReactElement, useCallback, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useRecording, useWorldAt } from '../player/hooks.ts';
import { useSize } from '../shell/use-size.ts';
import { GUTTER, layOutColumns } from './columns.ts';
import { DiagramExport } from './DiagramExport.tsx';
import { HostMenu, KindChips, useFilters } from './Filters.tsx';
import { HEADS_HEIGHT, Heads } from './Heads.tsx';
import { busiestHosts, hostsInOrder } from './hosts.ts';
import { Stretch } from './Stretch.tsx';
import { layOutSheet, middleOf, rangeOf } from './sheet.ts';
import { optionId, usePicking } from './use-picking.tsx';
import { useWindow } from './use-window.ts';

/** The run as a sequence diagram: a lifeline for each host, and time running down. */
export function Diagram(): ReactElement {
  const { t } = useTranslation();
  const recording = useRecording();
  const world = useWorldAt(recording.durationMs);
  const { hiddenKinds, chosenHosts } = useFilters();
  const allHosts = useMemo(() => hostsInOrder(world), [world]);
  const hosts = useMemo(() => {
    const chosen = allHosts.some((host) => chosenHosts?.includes(host)) && chosenHosts;
    const shown = chosen || busiestHosts(allHosts, recording);
    return allHosts.filter((host) => shown.includes(host));
  }, [allHosts, chosenHosts, recording]);
  const sheet = useMemo(() => layOutSheet(recording, new Set(hosts), hiddenKinds), [recording, hosts, hiddenKinds]);

  const [observe, size] = useSize();
  const columns = layOutColumns(hosts, world, size.width);
  const { scroller, pane, top, bottom, ...view } = useWindow(sheet, size.height - HEADS_HEIGHT);
  const attach = useCallback(
    (element: HTMLDivElement) => {
      scroller.current = element;
      return observe(element);
    },
    [scroller, observe],
  );
  const { picked, onKeyDown, wrap } = usePicking(sheet, (item) => {
    view.reveal(middleOf(item));
    const x = columns.xs.get(('note' in item ? item.note.host : item.flight.from) ?? '') ?? GUTTER;
    const left = scroller.current?.scrollLeft ?? 0;
    if (x < left || x > left + size.width) scroller.current?.scrollTo({ left: x - size.width / 2 });
  });
  const [first, end] = rangeOf(sheet.items, top, bottom);

  return (
    <section className="diagram" aria-label={t('sandbox.view.diagram')}>
      <div
        ref={attach}
        className="diagram-scroller"
        role="listbox"
        tabIndex={0}
        aria-label={t('diagram.list')}
        aria-activedescendant={picked !== undefined && picked >= first && picked < end ? optionId(picked) : undefined}
        onScroll={view.onScroll}
        onKeyDown={onKeyDown}
      >
        <svg className="sequence diagram-heads" width={columns.width} height={HEADS_HEIGHT} aria-hidden="true">
          <Heads columns={columns} />
        </svg>
        <div
          className="diagram-track"
          style={{ width: columns.width, height: Math.max(view.trackHeight, size.height - HEADS_HEIGHT) }}
        >
          <div ref={pane} className="diagram-pane">
            <svg className="sequence" role="presentation" width={columns.width} height={bottom - top}>
              <Stretch sheet={sheet} columns={columns} top={top} bottom={bottom} wrap={wrap} />
            </svg>
            <div className="diagram-future" data-testid="diagram-cursor" />
          </div>
        </div>
      </div>
      {sheet.items.length === 0 && <p className="diagram-empty muted">{t('diagram.empty')}</p>}
      <div className="diagram-footer">
        <KindChips />
        <HostMenu all={allHosts} shown={hosts} />
        <DiagramExport sheet={sheet} columns={columns} viewTop={view.viewTop} />
      </div>
    </section>
  );
}
