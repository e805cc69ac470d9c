import { type ReactElement, type RefObject, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { PictureExport } from '../export/PictureExport.tsx';
import { formatMoment } from '../wording/format.ts';
import type { Columns } from './columns.ts';
import { HEADS_HEIGHT, Heads } from './Heads.tsx';
import { Stretch } from './Stretch.tsx';
import { rangeOf, type Sheet } from './sheet.ts';

const TALLEST_PICTURE = 2000;

interface DiagramExportProps {
  sheet: Sheet;
  columns: Columns;
  viewTop(): number;
}

/** Saves a stretch that begins at the top of the view. */
export function DiagramExport(props: DiagramExportProps): ReactElement {
  const picture = useRef<SVGSVGElement>(null);
  return (
    <PictureExport name="diagram" picture={() => picture.current} note={() => picture.current?.dataset.moments ?? ''}>
      <Picture {...props} picture={picture} />
    </PictureExport>
  );
}

function Picture(props: DiagramExportProps & { picture: RefObject<SVGSVGElement | null> }): ReactElement {
  const { t } = useTranslation();
  const { sheet, columns, viewTop, picture } = props;
  const top = Math.floor(viewTop());
  const bottom = Math.min(sheet.height, top + TALLEST_PICTURE);
  const places = sheet.places.slice(...rangeOf(sheet.places, top, bottom));
  const [from, to] = [top > 0 ? places[0]?.at : 0, places.at(-1)?.at].map((ms = 0) => formatMoment(ms));
  return (
    <>
      <p className="muted">{t('diagram.stretch', { from, to })}</p>
      <div hidden>
        {/* biome-ignore lint/a11y/noSvgWithoutTitle: it is never shown, and the saved file gets a title */}
        <svg
          ref={picture}
          className="sequence"
          viewBox={`0 0 ${columns.width} ${HEADS_HEIGHT + bottom - top}`}
          data-moments={`${from} – ${to}`}
        >
          <rect className="ground" width={columns.width} height={HEADS_HEIGHT + bottom - top} />
          <Heads columns={columns} />
          {/* biome-ignore lint/a11y/noSvgWithoutTitle: it only clips */}
          <svg y={HEADS_HEIGHT} width={columns.width} height={bottom - top}>
            <Stretch sheet={sheet} columns={columns} top={top} bottom={bottom} />
          </svg>
        </svg>
      </div>
    </>
  );
}
