const FORWARD = ['PageDown', 'ArrowRight', 'ArrowDown'];
const BACK = ['PageUp', 'ArrowLeft', 'ArrowUp'];

const press = (selector: string): void => document.querySelector<HTMLElement>(selector)?.click();

/**
 * What a key does to the lesson, if anything. It presses the panel's own controls, so the two cannot disagree.
 * A clicker has no wheel, so forward first brings the rest of a long step into view.
 */
export function clickerAction(key: string): (() => void) | undefined {
  if (FORWARD.includes(key))
    return () => press('.more-below button, .lesson-actions :is(.primary:not(:disabled), .quiet)');
  if (BACK.includes(key)) return () => press('.lesson-actions > :first-child');
  if (/^[1-9]$/.test(key)) return () => press(`.lesson .prediction .option:nth-child(${key}) input`);
  return undefined;
}
