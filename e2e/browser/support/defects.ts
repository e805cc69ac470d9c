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
  const unfilled = document.body.textContent.match(/\{\{\w+\}\}|undefined|NaN|\bfalse\b/g) ?? [];
  return [
    ...covered,
    ...stacked,
    ...spilled,
    ...unfilled,
    ...(document.documentElement.scrollWidth > innerWidth ? ['too wide'] : []),
  ];
}
