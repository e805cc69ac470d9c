import inter from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline';
import jetBrainsMono from '@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2?inline';
import type { Size } from '../shell/use-size.ts';
import { fitText, textWidth } from '../stage/text-width.ts';

export interface Picture extends Size {
  xml: string;
}

const HEADING_HEIGHT = 40;
const MARGIN = 16;
const TITLE_SIZE = 15;
const NOTE_SIZE = 12;
const FONTS = Object.entries({ 'Inter Variable': inter, 'JetBrains Mono Variable': jetBrainsMono })
  .map(([family, url]) => `@font-face{font-family:"${family}";font-weight:100 900;src:url(${url})}`)
  .join('');

/** Written only where an element differs from its parent. */
const INHERITED = `fill fill-opacity fill-rule stroke stroke-width stroke-opacity stroke-dasharray stroke-dashoffset
  stroke-linecap stroke-linejoin paint-order marker-start marker-end font-family font-size font-style font-weight
  letter-spacing text-anchor visibility`.split(/\s+/);
/** Written where they differ from these. */
const INITIAL = { opacity: '1', 'dominant-baseline': 'auto', 'text-decoration-line': 'none', 'vector-effect': 'none' };
const PAGE_ONLY_ATTRIBUTE = /^(class|style|role|tabindex|aria-.*|data-.*)$/;
/** XML has no way to write most control characters, or half of a surrogate pair. */
const NOT_IN_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** A drawing of the page as a document that needs nothing else, under a title and a short note. */
export function standAlone(drawing: SVGSVGElement, title: string, note: string): Picture {
  const box = drawing.viewBox.baseVal;
  const [width, height] = [Math.ceil(box.width), Math.ceil(box.height) + HEADING_HEIGHT];
  const page = getComputedStyle(drawing);
  const ground = getComputedStyle(document.documentElement).backgroundColor;
  const heading = { y: 25, fill: page.color, 'font-family': page.fontFamily };
  const titleWidth = width - 3 * MARGIN - textWidth(note, NOTE_SIZE);

  const copy = styledCopy(drawing);
  const area = { x: 0, y: HEADING_HEIGHT, width: box.width, height: box.height };
  for (const [name, value] of Object.entries(area)) copy.setAttribute(name, `${value}`);
  const root = create('svg', { width, height, viewBox: `0 0 ${width} ${height}` }, [
    create('title', {}, [title]),
    create('style', {}, [`${FONTS}text{white-space:pre;font-variant-ligatures:none}`]),
    create('rect', { width, height, fill: ground }),
    create('text', { ...heading, x: MARGIN, 'font-size': TITLE_SIZE, 'font-weight': 650 }, [
      fitText(title, TITLE_SIZE, titleWidth),
    ]),
    create('text', { ...heading, x: width - MARGIN, 'font-size': NOTE_SIZE, 'text-anchor': 'end' }, [note]),
    copy,
  ]);
  return { width, height, xml: new XMLSerializer().serializeToString(root).replace(NOT_IN_XML, '\ufffd') };
}

function create(tag: string, attributes: Record<string, string | number>, children: (Node | string)[] = []): Element {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** The element with its looks as attributes, which drawing programs read more widely than CSS. */
function styledCopy(source: Element, parent?: CSSStyleDeclaration): Element {
  const style = getComputedStyle(source);
  const copy = source.cloneNode() as Element;
  for (const name of copy.getAttributeNames()) {
    if (PAGE_ONLY_ATTRIBUTE.test(name) || INHERITED.includes(name)) copy.removeAttribute(name);
  }
  const defaults = [...INHERITED.map((name) => [name, parent?.getPropertyValue(name)]), ...Object.entries(INITIAL)];
  for (const [name = '', unwritten] of defaults) {
    const value = style.getPropertyValue(name);
    if (value !== unwritten) copy.setAttribute(name.replace(/-line$/, ''), inPlainColours(value));
  }
  if ([style.translate, style.rotate, style.scale, style.transform].some((value) => value !== 'none')) {
    const [own, outer] = [source, source.parentNode].map((node) => (node as SVGGraphicsElement).getScreenCTM?.());
    if (own && outer) copy.setAttribute('transform', `${DOMMatrix.fromMatrix(outer.inverse().multiply(own))}`);
  }
  for (const child of source.childNodes) {
    if (!(child instanceof Element)) copy.append(child.cloneNode());
    else if (getComputedStyle(child).display !== 'none') copy.append(styledCopy(child, style));
  }
  return copy;
}

/** A mixed colour computes to `color(srgb …)`, which few programs but browsers know. */
function inPlainColours(value: string): string {
  return value.replace(/color\(srgb (\S+) (\S+) ([^\s)]+)(?: \/ ([^)]+))?\)/, (_, red, green, blue, alpha = 1) => {
    return `rgba(${[red, green, blue].map((share) => Math.round(share * 255))},${alpha})`;
  });
}
