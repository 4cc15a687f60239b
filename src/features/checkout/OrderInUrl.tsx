import { skipToken } from '@reduxjs/toolkit/query';
import { Button } from '@mui/material';
import { TimerOff } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { rupees, sumOf } from '../../../contract/money';
import type { Order } from '../../../contract/wire/orders';
import { LIVE, useGetOrderQuery } from '../../api/orders';
import { Loaded } from '../../components/Loaded';
import { Notice } from '../../components/Notice';
import { PanelSkeletons } from '../../components/PanelSkeletons';
import { t } from '../../lib/i18n/inner';
import { useUrlState } from '../../lib/url';
import { useCart } from '../cart/useCart';
import { nextStep, stagesIn } from './afterOrder';

function Cancelled({ order }: { order: Order }): ReactElement {
  const cart = useCart();
  const hasExpired = order.parcels.some(({ history }) => history.at(-1)?.by === 'system');
  const refunded = sumOf(order.refunds, ({ amount }) => amount);
  const money = refunded > 0 ? t.payment.late(rupees(refunded)) : t.payment.cancelledHelp;
  return (
    <Notice
      icon={TimerOff}
      level="h1"
      title={hasExpired ? t.payment.expired : t.payment.cancelled}
      text={hasExpired ? `${money} ${t.payment.expiredHelp}` : money}
    >
      {hasExpired && (
        <Button variant="contained" onClick={cart.open}>
          {t.payment.openCart}
        </Button>
      )}
      <Button href="/orders">{t.nav.orders}</Button>
    </Notice>
  );
}

/** Draws the order that `?order=` names, if it belongs on this page. No address can make an unpaid one look paid. */
export function OrderInUrl({ children }: { children(order: Order): ReactNode }): ReactElement {
  const { pathname } = useLocation();
  const id = useUrlState().get('order');
  const query = useGetOrderQuery(id ?? skipToken, LIVE);
  const skeleton = <PanelSkeletons count={1} height={480} />;
  if (!id) return <Navigate replace to="/orders" />;
  return (
    <Loaded query={query} skeleton={skeleton}>
      {({ order }) => {
        if (order.status === 'cancelled' && !stagesIn(order)) return <Cancelled order={order} />;
        if (nextStep(order).startsWith(`${pathname}?`)) return children(order);
        // What is cached may be from before the payment.
        return query.isFetching ? skeleton : <Navigate replace to={nextStep(order)} />;
      }}
    </Loaded>
  );
}
