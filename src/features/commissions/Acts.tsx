import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { mayAct } from '../../../contract/commissions';
import { rupees } from '../../../contract/money';
import type { Commission } from '../../../contract/wire/commissions';
import {
  useApprovePieceMutation,
  useDeclineQuoteMutation,
  useWithdrawQuoteMutation,
} from '../../api/commissions';
import { ConfirmButton } from '../../components/ConfirmButton';
import { commissions as says } from '../../lib/i18n/commissions';
import { t } from '../../lib/i18n/inner';
import { queryString } from '../../lib/url';
import { paymentPage } from '../checkout/afterOrder';
import { useToast } from '../toast/useToast';
import { ChangeButton, ProgressButton } from './PhotoDialogs';

interface ActsProps {
  commission: Commission;
}

const LEADING = { size: 'small', variant: 'contained' } as const;

export function ShopperActs({ commission }: ActsProps): ReactElement {
  const { id, step, order, deposit, balance, changesLeft } = commission;
  const navigate = useNavigate();
  const { report } = useToast();
  const [decline] = useDeclineQuoteMutation();
  const [approve] = useApprovePieceMutation();

  async function approveAndPay(orderId: string): Promise<void> {
    const approving = approve(id);
    await report(approving, says.approve.done);
    if ((await approving).data) await navigate(paymentPage(orderId));
  }

  if (!order) {
    const { done, ...asking } = says.decline;
    return (
      <>
        {mayAct('accept', 'shopper', step) && (
          <Button {...LEADING} href={`/commissions/${id}`}>
            {says.review}
          </Button>
        )}
        {mayAct('decline', 'shopper', step) && (
          <ConfirmButton {...asking} color="inherit" onConfirm={() => report(decline(id), done)} />
        )}
      </>
    );
  }
  return (
    <>
      {(step === 'deposit_due' || step === 'balance_due') && (
        <Button {...LEADING} href={paymentPage(order.id)}>
          {step === 'deposit_due' ? says.payDeposit(rupees(deposit)) : t.stages.payBalance(rupees(balance))}
        </Button>
      )}
      {mayAct('approve', 'shopper', step) && (
        <ConfirmButton
          variant="contained"
          destructive={false}
          label={says.approve.label}
          question={says.approve.question}
          consequence={says.approve.consequence(rupees(balance))}
          confirm={says.approve.confirm}
          decline={says.approve.notYet}
          onConfirm={() => approveAndPay(order.id)}
        />
      )}
      {mayAct('askForChange', 'shopper', step) && changesLeft > 0 && <ChangeButton commission={commission} />}
      <Button size="small" href={`/orders?order=${order.id}`}>
        {says.order(order.number)}
      </Button>
    </>
  );
}

export function ArtisanActs({ commission }: ActsProps): ReactElement {
  const { id, step, order } = commission;
  const { report } = useToast();
  const [withdraw] = useWithdrawQuoteMutation();
  const { done, ...asking } = says.withdraw;
  return (
    <>
      {mayAct('withdraw', 'artisan', step) && (
        <ConfirmButton {...asking} variant="outlined" onConfirm={() => report(withdraw(id), done)} />
      )}
      {mayAct('report', 'artisan', step) && <ProgressButton commission={commission} />}
      {order && step !== 'deposit_due' && (
        <Button
          size="small"
          variant={step === 'to_ship' ? 'contained' : 'text'}
          href={`/artisan/orders?${queryString({ search: order.number })}`}
        >
          {step === 'to_ship' ? says.ship : says.order(order.number)}
        </Button>
      )}
    </>
  );
}
