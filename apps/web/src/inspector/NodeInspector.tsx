import { configEpochOf, type KeyView, type NodeView, type World } from '@slotscope/sim-core/view';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useScene } from '../player/hooks.ts';
import { LiveText } from '../player/LiveText.tsx';
import { shardStyle } from '../stage/shard-colour.ts';
import { formatRuns, formatTtl } from '../wording/format.ts';
import { roleName } from '../wording/node-status.ts';
import { Backlog } from './Backlog.tsx';
import { Beliefs } from './Beliefs.tsx';
import { Heading, Row, Section } from './parts.tsx';
import { WhyRedirect } from './WhyRedirect.tsx';

const MOST_KEYS = 4;

interface NodeProps {
  world: World;
  node: NodeView;
  timeMs: number;
}

export function NodeInspector({ world, node, timeMs }: NodeProps): ReactElement {
  const { t } = useTranslation();
  const redirect = useScene()?.flights.findLast(
    (flight) => flight.redirect?.node === node.name && flight.sentAt <= timeMs,
  )?.redirect;
  const running = node.status !== 'crashed';
  return (
    <>
      <Heading name={node.name} detail={node.address} style={shardStyle(world, node.name)} />
      {redirect && <WhyRedirect redirect={redirect} />}
      <State node={node} />
      {node.keys.size > 0 && (
        <Section title={t('node.keys', { count: node.keys.size })}>
          {[...node.keys]
            .slice(-MOST_KEYS)
            .reverse()
            .map(([name, key]) => (
              <StoredKey key={name} name={name} stored={key} />
            ))}
        </Section>
      )}
      {running && <Beliefs node={node} timeMs={timeMs} />}
      {running && node.master === null && node.backlog && <Backlog world={world} node={node} />}
    </>
  );
}

function State({ node }: { node: NodeView }): ReactElement {
  const { t } = useTranslation();
  const { master, watching, status, election } = node;
  const epoch = configEpochOf(node);
  const runs = node.slots.filter((run) => run.node === (master ?? node.name));
  const role = master
    ? t('inspector.replica-of', { master })
    : epoch === undefined
      ? roleName(node)
      : t('inspector.master-epoch', { epoch });
  return (
    <Section title={t('inspector.state')}>
      <Row name={t('inspector.role')}>{role}</Row>
      {status !== 'up' && (
        <Row name={t('inspector.doing')} className="broken">
          {t(`app.${status}`)}
        </Row>
      )}
      {node.clusterDown && (
        <Row name="cluster_state" className="mono broken">
          fail
        </Row>
      )}
      {election && election.voters.length > 0 && <Row name={t('inspector.votes')}>{election.voters.join(', ')}</Row>}
      {runs.length > 0 && (
        <Row name={t('inspector.slots')} className="mono">
          {formatRuns(runs)}
        </Row>
      )}
      {[...node.migrating].map(([slot, to]) => (
        <Row key={slot} name={t('inspector.migrating')} className="mono between">{`${slot} → ${to}`}</Row>
      ))}
      {[...node.importing].map(([slot, from]) => (
        <Row key={slot} name={t('inspector.importing')} className="mono between">{`${slot} ← ${from}`}</Row>
      ))}
      {!watching && (
        <Row name={t('inspector.offset')} className="mono">
          {node.offset}
        </Row>
      )}
      {[...node.acked].map(([replica, offset]) => (
        <Row key={replica} name={t('inspector.acked', { replica })} className="mono">
          {offset}
        </Row>
      ))}
    </Section>
  );
}

function StoredKey({ name, stored }: { name: string; stored: KeyView }): ReactElement {
  const { value } = stored;
  return (
    <div className="stored-key mono">
      <span>{name}</span>
      {value.type === 'string' && <span className="muted">"{value.text}"</span>}
      {value.type === 'list' && (
        <span className="muted">
          [{value.length > value.items.length && '…, '}
          {value.items.join(', ')}]
        </span>
      )}
      {stored.expiresAt !== null && <LiveText as="span" textAt={(timeMs) => `TTL ${formatTtl(stored, timeMs)}`} />}
      {value.type === 'hash' &&
        value.fields.map(([field, content]) => (
          <div key={field} className="hash-field muted" title={field}>
            <span>{field}</span> <span>= {content}</span>
          </div>
        ))}
    </div>
  );
}
