import type { Encodings } from '@slotscope/sim-core/internals';
import type { ReactElement } from 'react';
import { Bar } from './Gauges.tsx';
import { PackedBytes } from './PackedBytes.tsx';
import { Overview, Pager, Panel } from './Panel.tsx';
import type { Props } from './props.ts';

export function ListPanels(props: Props & { view: Encodings.QuicklistView }): ReactElement {
  const { view, picture, step, onZoom, t } = props;
  const { span, nodes, open, fill, nodeLimitBytes, linked } = view;
  const changedNode = step && 'node' in step ? step.node : -1;
  const changedItem = step?.kind === 'list-insert' || step?.kind === 'list-set' ? step.index : -1;
  const overview = (
    <Overview
      span={span}
      markOf={(first, end) => (first <= changedNode && changedNode < end ? 'changed' : undefined)}
      onChoose={(node) => onZoom({ index: 0, node })}
      t={t}
    />
  );
  const firstLink = linked.links[0]?.index ?? 0;
  return (
    <>
      <Panel name="quicklist" bytes={picture.memoryBytes} overview={overview} t={t}>
        <ol className="encodings-chain">
          <Beyond count={span.first} t={t} />
          {nodes.map(({ index, firstItem, count, byteLength, texts }) => (
            <li key={index}>
              <button
                type="button"
                className="encodings-node"
                aria-pressed={index === open.node}
                data-mark={index === changedNode ? 'changed' : undefined}
                onClick={() => onZoom({ index: firstItem })}
              >
                <small>{t('node', { index })}</small>
                <span className="encodings-items">
                  {texts.map((text, place) => (
                    <code key={place}>{text}</code>
                  ))}
                  {count > texts.length && <small>+{count - texts.length}</small>}
                </span>
                <Bar share={Math.max(byteLength / nodeLimitBytes, fill < 0 ? 0 : count / fill)} />
                <small className="mono">
                  {fill < 0 ? `${byteLength} / ${nodeLimitBytes} B` : `${count} / ${fill} · ${byteLength} B`}
                </small>
              </button>
            </li>
          ))}
          <Beyond count={span.count - span.end} t={t} />
        </ol>
        <header>
          <h3>{t('inside', { index: open.node })}</h3>
          <code className="muted">list-max-listpack-size {fill}</code>
          {open.listpack.entries.length < open.listpack.span.count && (
            <Pager span={open.listpack.span} onChoose={(index) => onZoom({ index: open.firstItem + index })} t={t} />
          )}
        </header>
        <PackedBytes
          name="listpack"
          packed={open.listpack}
          markOf={(index) => (open.firstItem + index === changedItem ? 'changed' : undefined)}
          onOpen={(index, byte) => onZoom({ index: open.firstItem + index, byte })}
          t={t}
        />
      </Panel>
      <Panel name="linked" bytes={linked.memoryBytes} t={t}>
        <ol className="encodings-chain">
          <Beyond count={firstLink} t={t} />
          {linked.links.map(({ index, text, bytes }) => (
            <li key={index}>
              <span className="encodings-node" data-mark={index === changedItem ? 'changed' : undefined}>
                <span className="encodings-items">
                  <code>{text}</code>
                </span>
                <small className="mono">{t('bytes', { bytes })}</small>
              </span>
            </li>
          ))}
          <Beyond count={linked.length - firstLink - linked.links.length} t={t} />
        </ol>
      </Panel>
      <dl className="encodings-costs">
        {Object.entries({ quicklist: picture.memoryBytes, linked: linked.memoryBytes }).map(([name, bytes]) => (
          <div key={name}>
            <dt>{t(`panels.${name}.name`)}</dt>
            <dd>
              <Bar share={bytes / Math.max(picture.memoryBytes, linked.memoryBytes)} />
              {t('per-item', {
                bytes: (bytes / Math.max(1, name === 'linked' ? linked.length : view.length)).toFixed(1),
              })}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function Beyond({ count, t }: { count: number; t: Props['t'] }): ReactElement | null {
  return count > 0 ? <li className="muted">{t('more', { more: count })}</li> : null;
}
