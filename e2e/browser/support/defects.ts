/** Labels or cards that overlap, text outside its card, a placeholder left unfilled, or a page wider than its window. */
export function findDefects() {
  const boxes = (selector, root = document) =>
    [...root.querySelectorAll(selector)].map((element) => [
      element.closest('g').textContent,
      element.getBoundingClientRect(),
    ]);
  const overlap = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const labels = boxes('.pill, .fault-mark rect');
  const covered = labels.flatMap(([text, box], index) =>
    [...labels.slice(index + 1), ...boxes('.card')]
      .filter(([, other]) => overlap(box, other))
      .map(([other]) => `${text} covers ${other}`),
  );
  const cards = boxes('.host > .card');
  const stacked = cards.flatMap(([text, box], index) =>
    cards
      .slice(index + 1)
      .filter(([, other]) => overlap(box, other))
      .map(([other]) => `${text} lies on ${other}`),
  );
  const spilled = [...document.querySelectorAll('.host')].flatMap((host) => {
    const [[, card]] = boxes('.card', host);
    return boxes('text', host)
      .filter(([, box]) => box.right > card.right || box.left < card.left)
      .map(([text]) => `${text} spills`);
  });
  const words = document.body.textContent.replace(document.querySelector('.cm-content')?.textContent ?? '', '');
  const unfilled = words.match(/\{\{\w+\}\}|undefined|NaN|\bfalse\b/g) ?? [];
  return [
    ...covered,
    ...stacked,
    ...spilled,
    ...unfilled,
    ...(document.documentElement.scrollWidth > innerWidth ? ['too wide'] : []),
  ];
}

/** Buttons and tabs that are too narrow for their words, or that stick out at a side of the window or of their tab list. */
export function findClippedControls() {
  return [...document.querySelectorAll('.button, .check, [role=tab]')]
    .filter((control) => {
      const { left, right, width } = control.getBoundingClientRect();
      const room = (control.closest('[role=tablist]') ?? document.body).getBoundingClientRect();
      return width > 0 && (control.scrollWidth > width + 1 || left < room.left - 1 || right > room.right + 1);
    })
    .map((control) => control.textContent);
}
