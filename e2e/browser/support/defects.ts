/**
 * Labels or cards that overlap, text outside its card, a close-up's text that is tiny, cut off or on other text, a
 * placeholder left unfilled, or a page wider than its window. It runs in the page, so it uses nothing from outside.
 */
export function findDefects(figure = '.close-up') {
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
  const closeUp = document.querySelector(figure);
  const pieces = [...(closeUp?.querySelectorAll('*') ?? [])]
    .filter((element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
    .flatMap((element) => [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE))
    .flatMap((node) => {
      const range = new Range();
      range.selectNode(node);
      const text = node.data.trim();
      return text ? [...range.getClientRects()].map((box) => ({ text, box, element: node.parentElement })) : [];
    });
  const cut = [];
  const whole = pieces.filter(({ text, box, element }) => {
    for (let frame = element; frame !== closeUp.parentElement; frame = frame.parentElement) {
      const { overflow, textOverflow } = getComputedStyle(frame);
      const room = frame.getBoundingClientRect();
      if (overflow === 'visible' && frame !== closeUp) continue;
      const slack = box.height / 5;
      const fits = box.left > room.left - 1 && box.right < room.right + 1;
      if (fits && box.top > room.top - slack && box.bottom < room.bottom + slack) continue;
      // What scrolls, ends in an ellipsis, or is only for a screen reader, is cut on purpose.
      if (!/auto|scroll/.test(overflow) && textOverflow !== 'ellipsis' && room.width > 1)
        cut.push(`${text} is cut off`);
      return false;
    }
    return true;
  });
  const tiny = whole
    .filter(({ element }) => {
      const { a = 1, b = 0 } = element.getScreenCTM?.() ?? {};
      return Number.parseFloat(getComputedStyle(element).fontSize) * Math.hypot(a, b) < 10.5;
    })
    .map(({ text }) => `${text} is tiny`);
  const inkOf = ({ left, right, top, bottom, height }) => ({
    left,
    right,
    top: top + height / 5,
    bottom: bottom - height / 5,
  });
  const overprinted = whole.flatMap(({ text, box }, index) =>
    whole
      .slice(index + 1)
      .filter((other) => overlap(inkOf(box), inkOf(other.box)))
      .map((other) => `${text} is written over ${other.text}`),
  );
  const words = document.body.textContent.replace(document.querySelector('.cm-content')?.textContent ?? '', '');
  // Prose may say "false". Elsewhere it is a condition that was printed by mistake.
  const labelled = [...document.querySelectorAll(`.lesson, ${figure}`)].reduce(
    (rest, prose) => rest.replace(prose.textContent, ''),
    words,
  );
  const unfilled = [...(words.match(/\{\{\w+\}\}|undefined|NaN/g) ?? []), ...(labelled.match(/\bfalse\b/g) ?? [])];
  return [
    ...covered,
    ...stacked,
    ...spilled,
    ...new Set([...cut, ...tiny, ...overprinted]),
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
