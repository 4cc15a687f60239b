import type { ReactElement } from 'react';
import { PrintPage } from '../components/PrintPage';
import { OrderCards } from '../features/provenance/OrderCards';
import { cards } from '../lib/i18n/recordKeeping';

export default function CardsPage(): ReactElement {
  return (
    <PrintPage says={cards} width="xl" margin="10mm">
      {(ids) => ids.map((id) => <OrderCards key={id} orderId={id} isAlone={ids.length === 1} />)}
    </PrintPage>
  );
}
