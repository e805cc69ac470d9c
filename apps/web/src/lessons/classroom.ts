import { create } from 'zustand';
import { hrefOf, type Route } from './route.ts';

/** What a teacher's link adds to a lesson's address, and each link from there carries on. */
export interface Classroom {
  /** A playlist, as its link spells it. */
  list: string | null;
  presenting: boolean;
}

export function queryOf(hash: string): URLSearchParams {
  return new URLSearchParams(hash.replace(/^[^?]*/, ''));
}

function classroomOf(hash: string): Classroom {
  const query = queryOf(hash);
  return { list: query.get('list'), presenting: query.has('present') };
}

export const useClassroom = create<Classroom>(() => classroomOf(location.hash));

addEventListener('hashchange', () => useClassroom.setState(classroomOf(location.hash)));

export function inClassroom(href: string, { list, presenting }: Classroom): string {
  const added = [list !== null && `list=${encodeURIComponent(list).replaceAll('%2C', ',')}`, presenting && 'present'];
  const query = added.filter(Boolean).join('&');
  return query === '' ? href : `${href}${href.includes('?') ? '&' : '?'}${query}`;
}

/** As `hrefOf`, but staying in the playlist and in presenter mode. */
export function useHrefOf(): (route: Route) => string {
  const classroom = useClassroom();
  return (route) => inClassroom(hrefOf(route), classroom);
}

/** The address follows without a `hashchange`, so the lesson stays at its step. */
export function setPresenting(route: Route, presenting: boolean): void {
  useClassroom.setState({ presenting });
  history.replaceState(null, '', inClassroom(hrefOf(route), useClassroom.getState()));
}
