import { Fragment, type ReactElement } from 'react';

/** Text whose only markup is `code`. */
export function WithCode({ children }: { children: string }): ReactElement[] {
  return children.split(/`([^`]+)`/).map((piece, index) => {
    const Piece = index % 2 === 1 ? 'code' : Fragment;
    return <Piece key={index}>{piece}</Piece>;
  });
}
