import { download } from '../shell/download.ts';
import { type Picture, standAlone } from './stand-alone.ts';

const PNG_SCALE = 2;

export interface Saving {
  name: string;
  format: 'svg' | 'png';
  note: string;
}

export async function savePicture(drawing: SVGSVGElement, { name, format, note }: Saving): Promise<void> {
  const picture = standAlone(drawing, document.title, note);
  const svg = new Blob([picture.xml], { type: 'image/svg+xml' });
  download(`slotscope-${name}.${format}`, format === 'svg' ? svg : await rasterise(svg, picture));
}

async function rasterise(svg: Blob, { width, height }: Picture): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(width * PNG_SCALE, height * PNG_SCALE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
