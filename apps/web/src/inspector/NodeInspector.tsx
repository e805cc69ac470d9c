import { configEpochOf, countUpTo, type NodeView, type World } from '@slotscope/sim-core/view';
import { t } from 'i18next';
import { type ReactElement, useMemo } from 'react';
import { useScene } from '../player/hooks.ts';
import { shardStyle } from '../stage/shard-colour.ts';
import { formatRuns } from '../wording/format.ts';
import { listNames } from '../wording/names.ts';
import { roleName } from '../wording/node-status.ts';
import { Backlog } from './Backlog.tsx';
import { Beliefs } from './Beliefs.tsx';
import { Keys } from './Keys.tsx';
import { Few, Heading, Row, Section, StateRow } from './parts.tsx';
import { WhyRedirect } from './WhyRedirect.tsx';

interface NodeProps {
  world: World;
  node: NodeView;
  timeMs: number;
}

export function NodeInspector({ world, node, timeMs }: NodeProps): ReactElement {
  const scene = useScene();
  const { name } = node;
  const redirects = useMemo(
    () => scene?.flights.filter(({ redirect }) => redirect?.node === name) ?? [],
    [scene, name],
  );
  const redirect = redirects[countUpTo(redirects, ({ sentAt }) => sentAt, timeMs) - 1]?.redirect;
  const running = node.status !== 'crashed';
  return (
    <>
      <Heading name={name} detail={node.address} style={shardStyle(world, name)} />
      {redirect && <WhyRedirect redirect={redirect} isBrief />}
      <NodeState node={node} />
      {!node.watching && <Keys node={node} />}
      {running && <Beliefs node={node} timeMs={timeMs} />}
      {running && node.master === null && node.backlog && <Backlog world={world} node={node} />}
    </>
  );
}

function describeRole(node: NodeView): string {
  const epoch = configEpochOf(node);
  if (node.master) return t('inspector.replica-of', { master: node.master });
  return epoch === undefined ? roleName(node) : t('inspector.master-epoch', { epoch });
}

function NodeState({ node }: { node: NodeView }): ReactElement {
  const { name: host, master, watching, status, election, masterLinkUp } = node;
  const runs = node.slots.filter((run) => run.node === (master ?? host));
  const moves = [
    ...[...node.migrating].map(([slot, to]) => ({ slot, name: 'migrating', text: `${slot} → ${to}` })),
    ...[...node.importing].map(([slot, from]) => ({ slot, name: 'importing', text: `${slot} ← ${from}` })),
  ];
  return (
    <Section title={t('inspector.state')}>
      <StateRow state={{ about: 'role', host }} words={() => [t('inspector.role'), describeRole(node)]} />
      {status !== 'up' && (
        <StateRow
          state={{ about: 'status', host }}
          words={() => [t('inspector.doing'), t(`app.${status}`)]}
          className="broken"
        />
      )}
      {node.clusterDown && (
        <StateRow state={{ about: 'cluster', host }} words={() => ['cluster_state', 'fail']} className="mono broken" />
      )}
      {election && election.voters.length > 0 && <Row name={t('inspector.votes')}>{listNames(election.voters)}</Row>}
      {master && status !== 'crashed' && (
        <StateRow
          state={{ about: 'sync', host }}
          words={() => [t('inspector.link'), t(masterLinkUp ? 'inspector.link-up' : 'inspector.link-down')]}
          className={masterLinkUp ? undefined : 'between'}
        />
      )}
      <Few items={runs}>
        {(run) => (
          <StateRow
            key={run.first}
            state={{ about: 'slot', host, slot: run.first }}
            words={() => [t('inspector.slots'), formatRuns([run])]}
            className="mono"
          />
        )}
      </Few>
      <Few items={moves}>
        {({ slot, name, text }) => (
          <StateRow
            key={text}
            state={{ about: 'move', host, slot }}
            words={() => [t(`inspector.${name}`), text]}
            className="mono between"
          />
        )}
      </Few>
      {!watching && (
        <Row name={t('inspector.offset')} className="mono">
          {node.offset}
        </Row>
      )}
      <Few items={[...node.acked]}>
        {([replica, offset]) => (
          <Row key={replica} name={t('inspector.acked', { replica })} className="mono">
            {offset}
          </Row>
        )}
      </Few>
    </Section>
  );
}
