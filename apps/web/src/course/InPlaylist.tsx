import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useHrefOf } from '../lessons/classroom.ts';
import type { Route } from '../lessons/route.ts';
import { decodePlaylist, hrefInList, placeIn, runsOf } from './playlist.ts';
import { useCourseMessages } from './words.ts';

interface InPlaylistProps {
  route: Route;
  list: string;
}

export function PlaylistPlace({ route, list }: InPlaylistProps): ReactElement {
  const t = useCourseMessages();
  const runs = runsOf(list);
  const place = placeIn(runs, route) + 1;
  const playlist = decodePlaylist(list);
  const newer = 'cause' in playlist && playlist.versions;
  const elsewhere = newer ? t('playlist.newer', { ...newer }) : t('playlist.not-in');
  return (
    <a className="playlist-place" href={hrefInList('playlist', list)}>
      {place > 0 ? t('playlist.place', { place, of: runs.length }) : elsewhere}
    </a>
  );
}

export function NextInPlaylist({ route, list }: InPlaylistProps): ReactElement {
  const t = useCourseMessages();
  const { t: common } = useTranslation();
  const hrefOf = useHrefOf();
  const runs = runsOf(list);
  const next = runs[placeIn(runs, route) + 1];
  return (
    <a className="button primary" href={next ? hrefOf(next) : hrefInList('playlist', list)}>
      {next ? common('lesson.next-lesson') : t('playlist.back')}
    </a>
  );
}
