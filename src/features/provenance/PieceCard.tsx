import { styled } from '@mui/material';
import { QRCodeSVG } from 'qrcode.react';
import type { ReactElement } from 'react';
import { inGroups } from '../../../contract/serials';
import type { Piece, PieceRecord } from '../../../contract/wire/provenance';
import { provenance } from '../../lib/i18n/provenance';
import { t } from '../../lib/i18n/t';
import { dayOrMonth, placeOf } from './wording';

const says = provenance.card;

// Inks for paper, and so the same in either theme.
const [INK, INDIGO, MADDER, TURMERIC] = ['#241e19', '#283771', '#a3352a', '#e3a72a'];

const lines = (most: number) =>
  ({
    display: '-webkit-box',
    WebkitBoxOrient: 'vertical',
    WebkitLineClamp: most,
    overflow: 'hidden',
  }) as const;

/** It is sized in hundredths of its container's width, so that a phone and the paper show the same card. */
const Card = styled('article')(({ theme }) => ({
  position: 'relative',
  aspectRatio: '92 / 64',
  overflow: 'hidden',
  color: INK,
  background: theme.palette.common.white,
  outline: '1px dashed #b8ab99',
  fontSize: '2.9cqw',
  lineHeight: 1.4,
  overflowWrap: 'anywhere',
  '& p': { margin: 0 },
  '& > svg': { position: 'absolute', inset: 0, width: '100%', height: '100%' },
  '& > div': {
    position: 'absolute',
    inset: '9cqw 5.5cqw 8.6cqw 6.5cqw',
    display: 'grid',
    gridTemplate: 'minmax(0, 1fr) auto / minmax(0, 1fr) 34cqw',
    columnGap: '1.5cqw',
  },
  '& .words': {
    display: 'flex',
    flexDirection: 'column',
    justifyContent: 'center',
    '& > *': { flexShrink: 0 },
  },
  '& .craft': {
    ...theme.typography.overline,
    ...lines(1),
    fontSize: '2.5cqw',
    lineHeight: 1.5,
    color: MADDER,
  },
  '& .title': { ...theme.typography.h4, ...lines(3), fontSize: '4.5cqw', lineHeight: 1.22, color: INDIGO },
  '& .by': { marginTop: '1.6cqw', fontStyle: 'italic' },
  '& .maker': { ...lines(1), fontSize: '3.5cqw', fontWeight: 700 },
  '& .one': lines(1),
  '& .two': lines(2),
  '& .code': {
    alignSelf: 'center',
    textAlign: 'center',
    '& svg': { display: 'block', width: '100%', height: 'auto' },
  },
  '& .foot': { gridColumn: '1 / -1', textAlign: 'center', fontSize: '2.5cqw' },
  '& .serial': { fontSize: '4.2cqw', fontWeight: 700, letterSpacing: '0.12em', lineHeight: 1.25 },
}));

const PETAL = 'M0-1.9c.75.7.75 1.2 0 1.7-.75-.5-.75-1 0-1.7z';
const BLOSSOMS = Array.from({ length: 15 }, (_, at) => 6.8 + at * 5.6);

/** A block printer's border, in millimetres. It is drawn, because printers leave backgrounds out. */
const border = (
  <svg viewBox="0 0 92 64" aria-hidden>
    <path d="M2.5 2.5h87v59h-87zM2.5 7.3h87M2.5 56.7h87" fill="none" stroke={INDIGO} strokeWidth={0.22} />
    {[4.9, 59.1].flatMap((y) =>
      BLOSSOMS.map((x, at) => (
        <g key={`${x} ${y}`} transform={`translate(${x} ${y})`} fill={at % 2 ? MADDER : INDIGO}>
          <path d={PETAL} />
          {[90, 180, 270].map((angle) => (
            <path key={angle} d={PETAL} transform={`rotate(${angle})`} />
          ))}
          {at > 0 && <circle cx={-2.8} r={0.42} fill={TURMERIC} />}
        </g>
      )),
    )}
  </svg>
);

export function PieceCard({ piece, record }: { piece: Piece; record: PieceRecord }): ReactElement {
  const { title, maker, ownerName, materials, madeOn } = record;
  const serial = inGroups(piece.serial);
  return (
    <Card aria-label={`${title}, ${serial}`} data-card>
      {border}
      <div>
        <div className="words">
          <p className="craft">{[t.brand, maker.craft].join(' · ')}</p>
          <p className="title">{title}</p>
          <p className="by">{says.by}</p>
          <p className="maker">{maker.name}</p>
          <p className="two">
            {[ownerName !== maker.name && ownerName, placeOf(record), madeOn && dayOrMonth(madeOn)]
              .filter(Boolean)
              .join(' · ')}
          </p>
          <p className="one">{materials.join(', ')}</p>
        </div>
        <div className="code">
          <QRCodeSVG value={piece.url} level="M" marginSize={4} title={says.code(serial)} />
          <p>{says.scan}</p>
        </div>
        <div className="foot">
          <p className="serial">{serial}</p>
          <p className="one">{says.orType(`${new URL(piece.url).host}/piece`)}</p>
        </div>
      </div>
    </Card>
  );
}
