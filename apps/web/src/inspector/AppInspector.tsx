import { type AppView, ownerOf, staleRuns, trueSlots, type World } from '@slotscope/sim-core/view';
import { t } from 'i18next';
import type { ReactElement } from 'react';
import { appStatus, mainSynchronizer, mainTask } from '../wording/app-status.ts';
import { formatRuns, hostName } from '../wording/format.ts';
import { inNameOrder } from '../wording/names.ts';
import { Few, Heading, Row, Section, StateRow, WhyState } from './parts.tsx';

const CONNECTION_USES = ['shared', 'leased', 'subscriber'] as const;

interface AppProps {
  world: World;
  app: AppView;
}

export function AppInspector({ world, app }: AppProps): ReactElement {
  const host = app.name;
  const task = mainTask(app);
  const owner = app.status === 'up' && task?.owner;
  const event = mainSynchronizer(app);
  const state = event ? ({ about: 'synchronizer', host } as const) : owner && ({ about: 'task', host, owner } as const);
  return (
    <>
      <Heading name={hostName(app.name)} detail="redisson-ts" />
      <Section title={t('inspector.state')}>
        <StateRow
          state={state || { about: 'status', host }}
          words={() => [t('inspector.doing'), appStatus(world, app).text]}
          className={appStatus(world, app).tone}
        />
        {app.master && <StateRow state={{ about: 'map', host }} words={() => [t('node.master'), `${app.master}`]} />}
        {task && task.state !== 'waiting' && task.state !== 'lost' && task.ttlMs > 0 && (
          <Row name={t('inspector.renewal')}>{t(`renewal.${task.renewal}`)}</Row>
        )}
      </Section>
      <SlotMap world={world} app={app} />
      <Layers app={app} />
      {app.connections.length > 0 && <Pools world={world} app={app} />}
    </>
  );
}

function SlotMap({ world, app }: AppProps): ReactElement | false {
  const truth = trueSlots(world);
  const owners = inNameOrder(new Set(app.slots.map(({ node }) => node)));
  return (
    owners.length > 0 && (
      <Section title={t('app.map')}>
        <div data-testid="slot-map">
          <Few items={owners}>
            {(node) => (
              <Row key={node} name={node} className="mono">
                {formatRuns(app.slots.filter((run) => run.node === node))}
              </Row>
            )}
          </Few>
        </div>
        <Few items={staleRuns(app.slots, truth)}>
          {(run) => {
            const owner = ownerOf(truth, run.first) ?? '';
            const describe = (): string => t('inspector.stale', { slots: formatRuns([run]), owner });
            return (
              <p key={run.first} className="cause between">
                {describe()}
                <WhyState state={{ about: 'stale', host: app.name, slot: run.first, owner }} describe={describe} />
              </p>
            );
          }}
        </Few>
      </Section>
    )
  );
}

/** The client's layers, each with what it did for the last request. */
function Layers({ app }: Pick<AppProps, 'app'>): ReactElement | undefined {
  const { request } = app;
  if (!request?.attempt) return undefined;
  const { node, route, use } = request.attempt;
  const layers = {
    objects: [t(`caption.${request.operation}`), request.key].filter(Boolean).join(' · '),
    executor: t(request.finished ? 'layer.finished' : 'layer.pending'),
    topology: t(`route.${route}`, { slot: request.slot, node }),
    transport: t('layer.connection', { use: t(`use.${use}`), node }),
  };
  return (
    <Section title={t('inspector.layers')}>
      <ol className="layers">
        {Object.entries(layers).map(([name, did]) => (
          <li key={name}>
            <span className="muted">{t(`layer.${name}`)}</span> <span>{did}</span>
          </li>
        ))}
      </ol>
    </Section>
  );
}

function Pools({ world, app }: AppProps): ReactElement {
  const nodes = [...world.nodes.keys()].filter((name) => app.connections.some(({ node }) => node === name));
  return (
    <Section title={t('inspector.pools')}>
      <table className="pools">
        <thead>
          <tr>
            <td />
            {CONNECTION_USES.map((use) => (
              <th key={use} scope="col" title={t(`use.${use}-hint`)}>
                {t(`use.${use}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="mono">
          {nodes.map((node) => (
            <tr key={node}>
              <th scope="row">{node}</th>
              {CONNECTION_USES.map((use) => (
                <td key={use}>{app.connections.filter((open) => open.node === node && open.use === use).length}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}
