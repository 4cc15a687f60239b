import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import * as yup from 'yup';
import { CARRIERS } from '../../../contract/carriers';
import { says as refusals } from '../../../contract/requests/messages';
import { carrier, trackingNumber } from '../../../contract/requests/orders';
import type { Order } from '../../../contract/wire/orders';
import { messageOf } from '../../api/errors';
import { useMoveParcelMutation } from '../../api/orders';
import { Field } from '../../components/form/Field';
import { Form } from '../../components/form/Form';
import { DialogButtons, FormDialog } from '../../components/form/FormDialog';
import { Toggle } from '../../components/form/Toggle';
import { shopkeeping } from '../../lib/i18n/shopkeeping';
import { t } from '../../lib/i18n/inner';
import { useDialogDraft } from '../drafts/useDraft';
import { useToast } from '../toast/useToast';

const says = shopkeeping.orders;
const fieldOf = ({ id }: Order): string => `tracking_${id}`;

const unlessByHand = (field: typeof carrier) =>
  field.when('byHand', {
    is: true,
    then: (unused) => unused.strip(),
    otherwise: (needed) => needed.required(refusals.required),
  });

const schemaFor = (orders: Order[]) =>
  yup.object({
    carrier: unlessByHand(carrier),
    ...Object.fromEntries(orders.map((order) => [fieldOf(order), unlessByHand(trackingNumber)])),
  });

function Shipment({ orders }: { orders: Order[] }): ReactElement {
  const byHand = useWatch<{ byHand: boolean }>({ name: 'byHand' });
  return (
    <>
      {!byHand && <Field name="carrier" label={t.studio.carrier} suggestions={CARRIERS} />}
      {!byHand &&
        orders.map((order) => (
          <Field
            key={order.id}
            name={fieldOf(order)}
            label={
              orders.length === 1 ? t.orders.tracking : says.trackingFor(order.number, order.address.name)
            }
            autoComplete="off"
          />
        ))}
      <Toggle isCheckbox name="byHand" label={says.byHand} />
    </>
  );
}

/** Ships one parcel, or all the ticked ones. One that cannot go does not hold up the others. */
export function ShipButton({ orders, areTicked }: { orders: Order[]; areTicked?: boolean }): ReactElement {
  const toast = useToast();
  const [move] = useMoveParcelMutation();
  const { form, dialog, open, finish } = useDialogDraft(`ship:${areTicked ? 'ticked' : orders[0]?.id}`);

  async function ship(typed: Record<string, string | undefined>): Promise<void> {
    const problems: string[] = [];
    for (const order of orders) {
      const { error } = await move({
        id: order.id,
        status: 'shipped',
        carrier: typed.carrier,
        trackingNumber: typed[fieldOf(order)],
      });
      if (error) problems.push(`${order.number}: ${messageOf(error)}`);
    }
    if (problems.length > 0) {
      // If the buyer has just cancelled, this dialog leaves with the order's card, so the toast must say why.
      toast.show(problems.join(' '), 'error');
      throw new Error(problems.join(' '));
    }
    toast.show(areTicked ? says.shipped(orders.length) : t.studio.moved(t.statuses.shipped));
    finish();
  }

  return (
    <>
      <Button size="small" variant="contained" onClick={open}>
        {areTicked ? says.ship(orders.length) : t.studio.moves.shipped}
      </Button>
      <FormDialog
        {...dialog}
        title={areTicked ? says.ship(orders.length) : t.studio.shipTitle(orders[0]?.number ?? '')}
        lead={t.studio.shipHelp}
      >
        <Form {...form} schema={schemaFor(orders)} onSubmit={ship}>
          <Shipment orders={orders} />
          <DialogButtons
            submit={t.studio.moveConfirm(t.statuses.shipped)}
            cancel={t.studio.goBack}
            onCancel={finish}
          />
        </Form>
      </FormDialog>
    </>
  );
}
