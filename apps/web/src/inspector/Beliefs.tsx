import type { NodeView } from '@slotscope/sim-core/view';
import { t } from 'i18next';
import type { ReactElement } from 'react';
import { Few, Row, Section, StateRow } from './parts.tsx';

/** What a cluster node or a Sentinel takes the others to be, which may not be what they are. */
export function Beliefs({ node, timeMs }: { node: NodeView; timeMs: number }): ReactElement | false {
  const { name: host, members, suspicions, watching } = node;
  const others = [...new Set([...suspicions.keys(), ...members.keys()])].filter((name) => name !== node.name);
  const describe = (name: string): string => {
    const { master, configEpoch, pongAt } = members.get(name) ?? {};
    const role = members.has(name) && t(master ? 'inspector.replica-of' : 'node.epoch', { master, epoch: configEpoch });
    const pong =
      pongAt !== undefined && t('inspector.pong', { seconds: (Math.max(0, timeMs - pongAt) / 1000).toFixed(1) });
    return [role, suspicions.get(name) ?? pong].filter(Boolean).join(' · ');
  };
  return (
    (watching !== undefined || others.length > 0) && (
      <Section title={t('inspector.believes', { node: node.name })}>
        {watching && (
          <StateRow
            state={{ about: 'watch', host }}
            words={() => [t('node.master'), `${watching.master} · ${t('node.epoch', { epoch: watching.epoch })}`]}
          />
        )}
        <Few items={others}>
          {(name) =>
            suspicions.has(name) ? (
              <StateRow
                key={name}
                state={{ about: 'suspicion', host, suspect: name }}
                words={() => [name, describe(name)]}
                className="broken"
              />
            ) : (
              <Row key={name} name={name}>
                {describe(name)}
              </Row>
            )
          }
        </Few>
      </Section>
    )
  );
}
