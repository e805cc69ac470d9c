import { download } from '../shell/download.ts';
import { type Picture, standAlone } from './stand-alone.ts';

const PNG_SCALE = 2;
const SVG_TYPE = 'image/svg+xml';

export interface Saving {
  name: string;
  format: 'svg' | 'png';
  note: string;
}

export async function savePicture(drawing: SVGSVGElement, { name, format, note }: Saving): Promise<void> {
  const picture = standAlone(drawing, document.title, note);
  const content = format === 'svg' ? new Blob([picture.xml], { type: SVG_TYPE }) : await rasterise(picture);
  download(`slotscope-${name}.${format}`, content);
}

async function rasterise({ xml, width, height }: Picture): Promise<Blob> {
  const image = new Image();
  image.src = `data:${SVG_TYPE},${encodeURIComponent(xml)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(width * PNG_SCALE, height * PNG_SCALE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
