import type { ReactElement, ReactNode } from 'react';
import type { Parcel } from '../../contract/wire/orders';
import { piecesOf } from '../lib/pieces';
import { ParcelDates } from './ParcelDates';
import { LeftOut, Staged } from './ParcelFacts';
import { PieceRow, type Piece } from './PieceRow';

interface ParcelContentsProps {
  parcel: Parcel;
  actionFor?(piece: Piece): ReactNode;
}

/** What buyer, artisan and staff all see of a parcel first. It stands in their stack. */
export function ParcelContents({ parcel, actionFor }: ParcelContentsProps): ReactElement {
  return (
    <>
      {piecesOf(parcel.lines).map((piece) => (
        <PieceRow key={piece.id} piece={piece} action={actionFor?.(piece)} />
      ))}
      <LeftOut parcel={parcel} />
      <Staged parcel={parcel} />
      <ParcelDates parcel={parcel} />
    </>
  );
}
