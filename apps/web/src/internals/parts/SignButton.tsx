import './sign-button.css';
import type { ReactElement } from 'react';

interface SignButtonProps {
  sign: '‹' | '›' | '−' | '+';
  label: string;
  disabled?: boolean;
  onClick(): void;
}

/** Moves or zooms the part of a figure that is in view. */
export function SignButton({ sign, label, ...props }: SignButtonProps): ReactElement {
  return (
    <button type="button" className="button sign-button" title={label} aria-label={label} {...props}>
      {sign}
    </button>
  );
}
