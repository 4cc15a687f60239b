import { Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { ChipsField } from '../../components/form/ChipsField';
import { Field } from '../../components/form/Field';
import { across, FieldGrid } from '../../components/form/FieldGrid';
import { Fold } from '../../components/form/Fold';
import { AmountField, CountField } from '../../components/form/NumberFields';
import { Toggle } from '../../components/form/Toggle';
import { editor } from '../../lib/i18n/listings';
import type { ListingForm } from './listingForm';

const { details, making, tax } = editor;
const roomy = { '&&': { rowGap: 2.5 } };

/** What most listings can do without. */
export function Extras(): ReactElement {
  const isMadeToOrder = useWatch<ListingForm, 'isMadeToOrder'>({ name: 'isMadeToOrder' });
  return (
    <>
      <Fold says={details} holds={['materials', 'size', 'care', 'origin', 'tags']}>
        <FieldGrid sx={roomy}>
          <ChipsField
            name="materials"
            label={details.materials}
            helperText={editor.options.valuesHelp}
            sx={across}
          />
          <Field name="size" label={details.size} helperText="" />
          <Field name="origin" label={details.origin} helperText={details.originHelp} />
          <Field multiline name="care" label={details.care} helperText="" sx={across} />
          <ChipsField name="tags" label={details.tags} helperText={details.tagsHelp} sx={across} />
        </FieldGrid>
      </Fold>
      <Fold says={making} holds={['leadDays', 'batchSize', 'personalisation']}>
        <Stack spacing={2}>
          <Toggle name="isMadeToOrder" label={making.toOrder} help={making.toOrderHelp} />
          {isMadeToOrder && (
            <FieldGrid sx={roomy}>
              <CountField name="leadDays" label={making.leadDays} helperText={making.leadDaysHelp} />
              <CountField name="batchSize" label={making.batchSize} helperText={making.batchSizeHelp} />
            </FieldGrid>
          )}
          <Field
            name="personalisation"
            label={making.personalisation}
            helperText={making.personalisationHelp}
          />
        </Stack>
      </Fold>
      <Fold says={tax} holds={['shippingFee', 'hsn', 'gstRate']}>
        <FieldGrid sx={roomy}>
          <AmountField
            name="shippingFee"
            label={tax.shippingFee}
            helperText={tax.shippingFeeHelp}
            sx={across}
          />
          <CountField name="hsn" label={tax.hsn} helperText={tax.hsnHelp} />
          <Field name="gstRate" label={tax.gstRate} helperText={tax.gstRateHelp} />
        </FieldGrid>
      </Fold>
    </>
  );
}
