import { Fragment, type ReactElement } from 'react';

interface WithCodeProps {
  children: string;
  /** Is applied after parsing, so what it puts in stays text. */
  fill?(text: string): string;
}

/** Text whose only markup is `code`. */
export function WithCode({ children, fill = String }: WithCodeProps): ReactElement[] {
  return children.split(/`([^`]+)`/).map((piece, index) => {
    const Piece = index % 2 === 1 ? 'code' : Fragment;
    return <Piece key={index}>{fill(piece)}</Piece>;
  });
}
