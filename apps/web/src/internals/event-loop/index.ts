import type { LoopPicture, LoopStep, LoopZoom, Move } from '@slotscope/sim-core/internals';
import type { Button, Figure } from '../figure.ts';
import { caption } from './caption.ts';
import { Drawing } from './Drawing.tsx';
import { press, roomForRequests, together } from './moves.ts';
import { TOUR } from './tour.ts';

const RUSH_ROUNDS = 6;

const roomForClients = ({ assumptions, sockets }: LoopPicture): number => assumptions.limits.clients - sockets.length;

/** Clients take turns. */
const nextSender = ({ requestCount, sockets }: LoopPicture): number => requestCount % sockets.length;

function sending(
  id: string,
  requestsFor: (clients: number) => number,
  moves: (picture: LoopPicture) => Move[],
): Button<LoopPicture> {
  const fits = (picture: LoopPicture): boolean =>
    picture.sockets.length > 0 && requestsFor(picture.sockets.length) <= roomForRequests(picture);
  return { id, moves: (picture) => (fits(picture) ? moves(picture) : []) };
}

function rush(picture: LoopPicture): Move[] {
  if (RUSH_ROUNDS * picture.assumptions.limits.clients > roomForRequests(picture)) return [];
  const room = roomForClients(picture);
  return together(...(room > 0 ? [press('connect', room)] : []), press('burst', RUSH_ROUNDS));
}

const figure: Figure<LoopPicture, LoopStep, LoopZoom> = {
  messages: { en: () => import('./en.yaml'), zh: () => import('./zh.yaml') },
  opening: together(press('connect', 3), press('get', 1), press('burst', 1), press('get', 2), press('get', 0)),
  examples: [],
  buttons: [
    sending(
      'get',
      () => 1,
      (picture) => [press('get', nextSender(picture))],
    ),
    sending(
      'burst',
      (clients) => clients,
      () => [press('burst', 1)],
    ),
    sending(
      'slow',
      (clients) => clients + 1,
      () => together(press('slow', 0), press('burst', 1)),
    ),
    sending(
      'big',
      () => 1,
      (picture) => [press('big', nextSender(picture))],
    ),
    { id: 'connect', moves: (picture) => (roomForClients(picture) > 0 ? [press('connect', 1)] : []) },
    { id: 'rush', moves: rush },
    { id: 'clear', moves: ({ sockets }) => (sockets.length > 0 ? [press('clear')] : []) },
  ],
  tour: TOUR,
  Drawing,
  caption,
};

export default figure;
