import { CreditCard } from 'lucide-react';
import type { ReactElement } from 'react';
import { rupees } from '../../../contract/money';
import { LIVE } from '../../api/orders';
import { useGetPaymentStatusQuery } from '../../api/payments';
import { Fact } from '../../components/Fact';
import { Loaded } from '../../components/Loaded';
import { PanelSkeletons } from '../../components/PanelSkeletons';
import { t } from '../../lib/i18n/inner';

interface PaymentFactsProps {
  orderId: string;
  /** For a reader who is not the buyer. */
  worded?: typeof t.orders.paidSoFar;
}

export function PaymentFacts({ orderId, worded = t.orders.paidSoFar }: PaymentFactsProps): ReactElement {
  const query = useGetPaymentStatusQuery(orderId, LIVE);
  return (
    <Loaded query={query} skeleton={<PanelSkeletons count={1} height={40} />}>
      {({ status, paid, refunded }) => (
        <Fact
          icon={CreditCard}
          title={t.orders.payment[status]}
          text={worded(rupees(paid), refunded > 0 ? rupees(refunded) : undefined)}
        />
      )}
    </Loaded>
  );
}
