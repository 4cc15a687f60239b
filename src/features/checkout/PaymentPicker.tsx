import { Alert, Button, RadioGroup, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { PaymentMethod } from '../../../contract/choices';
import { useListPaymentMethodsQuery } from '../../api/payments';
import { ChoiceCard, choiceGrid } from '../../components/ChoiceCard';
import { Loaded } from '../../components/Loaded';
import { PanelSkeletons } from '../../components/PanelSkeletons';
import { t } from '../../lib/i18n/inner';

interface PaymentPickerProps {
  chosen: PaymentMethod | undefined;
  /** Why the chosen way will not do. */
  problem: string | undefined;
  onChoose(method: PaymentMethod): void;
}

export function PaymentPicker({ chosen, problem, onChoose }: PaymentPickerProps): ReactElement {
  const methods = useListPaymentMethodsQuery();
  return (
    <Loaded query={methods} skeleton={<PanelSkeletons count={1} height={74} />}>
      {({ items }) => (
        <>
          <RadioGroup
            aria-label={t.checkout.payment}
            value={chosen ?? ''}
            onChange={(_event, method) => onChoose(method as PaymentMethod)}
            sx={choiceGrid}
          >
            {items.map(({ id }) => (
              <ChoiceCard key={id} value={id}>
                <Typography variant="subtitle2" component="span" sx={{ display: 'block' }}>
                  {t.paymentMethods[id].name}
                </Typography>
                <Typography variant="body2" component="span" color="textSecondary" sx={{ display: 'block' }}>
                  {t.paymentMethods[id].help}
                </Typography>
              </ChoiceCard>
            ))}
          </RadioGroup>
          {problem && (
            <Alert severity="error" sx={{ mt: 1.5 }}>
              <div>{problem}</div>
              {chosen === 'cod' && items.some(({ id }) => id === 'online') && (
                <Button
                  size="small"
                  variant="outlined"
                  color="inherit"
                  onClick={() => onChoose('online')}
                  sx={{ mt: 1 }}
                >
                  {t.checkout.payOnline}
                </Button>
              )}
            </Alert>
          )}
        </>
      )}
    </Loaded>
  );
}
