import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { act } from '../sandbox/changes.ts';
import { type Box, grown } from '../stage/geometry.ts';
import { type LinkFault, linkName } from '../stage/link-faults.ts';
import { Pressable } from '../stage/Pressable.tsx';
import { RIFT_WIDTH } from '../stage/place-hosts.ts';
import type { StageView } from '../stage/Stage.tsx';

/** A button over each rift and each faulty link's mark. */
export function Healers({ view: { layout, marks } }: { view: StageView }): ReactElement[] {
  const { t } = useTranslation();
  const healer = (key: string, box: Box, fault?: LinkFault): ReactElement => {
    const link = fault && (fault.isOneWay ? { from: fault.from, to: fault.to } : [fault.from, fault.to]);
    const name = fault ? t('hands.heal-link', { link: linkName(fault) }) : t('hands.heal-all');
    return (
      <Pressable key={key} className="healer" aria-label={name} onPress={() => act({ heal: link ?? 'all' })}>
        <title>{name}</title>
        <rect rx={7} {...box} />
      </Pressable>
    );
  };
  return [
    ...layout.riftsX.map((x) =>
      healer(`${x}`, { x: x - RIFT_WIDTH / 2, y: 0, width: RIFT_WIDTH, height: layout.height }),
    ),
    ...marks.map(({ text, box, fault }) => healer(text, grown(box, 3), fault)),
  ];
}
