import { mayMove } from '../../../contract/parcelMoves';
import type { Parcel } from '../../../contract/wire/orders';

export const mayShip = ({ status, stages }: Parcel): boolean =>
  mayMove(status, 'shipped', 'artisan') && stages?.isBalancePaid !== false;
