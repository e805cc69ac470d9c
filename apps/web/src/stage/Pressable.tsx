import type { ReactElement, SVGProps } from 'react';

interface PressableProps extends SVGProps<SVGGElement> {
  onPress(): void;
}

/** A group that acts as a button, which SVG lacks. */
export function Pressable({ onPress, className = '', ...props }: PressableProps): ReactElement {
  return (
    // biome-ignore lint/a11y/useSemanticElements: there is no <button> inside SVG
    <g
      role="button"
      tabIndex={0}
      className={`pressable ${className}`}
      onClick={onPress}
      onKeyDown={(event) => {
        if (event.key !== 'Enter' && event.key !== ' ') return;
        event.preventDefault();
        onPress();
      }}
      {...props}
    />
  );
}
